// What holds on every route of the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { scratch, scratchFile, snailfair } from "./command.ts";
import { button, open, openAt, textOf } from "./page.ts";
import { expectFitAndAccessible, LOOKS, openEverything, ROUTES } from "./routes.ts";

// The routes take the looks in turn. release/routes.test.ts has every route in every look.
test.each(ROUTES.map((route, place) => [route[0], route, LOOKS[(place + 1) % LOOKS.length]]))(
  "%s fits, and axe finds nothing after a game",
  (_, route, look) => expectFitAndAccessible(route, look),
);

describe.each(ROUTES)("%s", (route, _, play) => {
  test("with betting off it has no word or picture of money", async () => {
    const page = await open(`${route}${route.includes("?") ? "&" : "?"}guess=1`);
    await play(page);
    await openEverything(page);
    await textOf(page).not.toMatch(/Calculating|Trying other/);
    expect(await page.locator("body").innerHTML()).not.toMatch(
      /\bbet(s|ting)?\b|money|dollar|\bcents?\b|purse|payout|\bpays\b|broke|\$/i,
    );
  });
});

test("betting stays off from stall to stall, until it is switched back", async () => {
  const page = await open("#/race?guess");
  await page.evaluate(() => {
    location.hash = "#/snails";
  });
  await button(page, "Pick Speedy").waitFor();
  await page.getByLabel("Guessing only").uncheck();
  await button(page, "Bet on Speedy").waitFor();
});

test("a saved page can have betting off for good", async () => {
  snailfair("web --out school.html --no-betting");
  const page = await open("#/snails?guess=0", {
    address: pathToFileURL(join(scratch, "school.html")).href,
  });
  await button(page, "Pick Speedy").waitFor();
  expect(await page.getByLabel("Guessing only").count()).toBe(0);
});

test("the page offers itself for download, and that copy works", async () => {
  const page = await open("#/race");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download the fair").click(),
  ]);
  const copy = scratchFile("copy.html", readFileSync(await download.path()));
  const other = await open("#/dice/lab?trials=5", {
    address: pathToFileURL(join(scratch, copy)).href,
  });
  await textOf(other, ".so-far").toBe("5 games so far");
  expect(snailfair(`web --out ${copy}`).code).toBe(0);
});

test("the security policy forbids requests", async () => {
  const page = await open("");
  const policy = await page.locator("[http-equiv]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-/);
  // The kernel must be compiled. That allows no script and no request.
  expect(policy.replace(" 'wasm-unsafe-eval'", "")).not.toMatch(/unsafe|self|http|\*|connect/);
});

test("a link without a seed draws a fresh one, and Back and Forward work", async () => {
  const page = await open("#/");
  const seed = () => page.getByLabel("Seed", { exact: true }).inputValue();
  await page.getByRole("link", { name: "Race", exact: true }).click();
  const first = await seed();
  await button(page, "Share these rules").click();
  expect(await page.locator(".copied").inputValue()).toMatch(
    /#\/race\?v=2&sum=\w+&rules=mountains$/,
  );
  await button(page, "New race").click();
  await expect.poll(seed).not.toBe(first);
  await page.goBack();
  await expect.poll(seed).toBe(first);
  await page.goBack();
  await textOf(page, "h1").toBe("Snail Fair");
  await page.goForward();
  await expect.poll(seed).toBe(first);
  await page.getByText("Do this in a terminal").click();
  await textOf(page, "code").toBe(`snailfair race --seed ${first}`);
});

test.each([
  ["#/race?v=3", "newer version"],
  ["#/race?rules=custom&table=racer", "damaged"],
])("%s says so, and offers the usual game", async (route, reason) => {
  const page = await open(route);
  await textOf(page).toContain(reason);
  expect(await button(page, "Start").count()).toBe(0);
  await page.getByRole("link", { name: "Play the usual Tortoise and Hare" }).click();
  await textOf(page).toContain("mountains (640 squares, 2 laps)");
});

test("reduced motion stills the ants", async () => {
  const moving = async (reducedMotion) => {
    const page = await open("#/ants", { reducedMotion });
    await button(page, "Start marching").click();
    return page.evaluate(
      () =>
        document.getAnimations().filter(({ animationName }) => animationName !== "get-ready")
          .length,
    );
  };
  expect([await moving("no-preference"), await moving("reduce")]).toEqual([1, 0]);
});

test("with betting off, a mistake about money does not speak of it", async () => {
  await textOf(await open("#/snails?guess=1&money=lots")).toMatch(
    /^(?!.*(money|amount|dollar)).*cannot be read/is,
  );
});

test("with betting off, a mistake that only sounds like money is still explained", async () => {
  const page = await openAt("Change the rules", "#/snails/lab?guess=1");
  await page.getByLabel(/paste a table/).fill("snail,chance\nAda,50%\nBo,half a cent");
  await button(page, "Use this table").click();
  await textOf(page, "#editor").toContain('"half a cent"');
});
