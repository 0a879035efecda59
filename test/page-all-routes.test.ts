// What holds on every route of the page.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { scratch, scratchFile, snailfair } from "./command.ts";
import { button, open, openAt, showPanel, textOf } from "./page.ts";

const press =
  (...names) =>
  async (page) => {
    for (const name of names) await button(page, name).first().click();
  };

async function useLab(page) {
  await press("Run 100", "Reveal")(page);
  await textOf(page).toMatch(/sample of 100/s);
}

async function explain(page) {
  await showPanel(page, "Why?");
  await press("Reveal")(page);
  await textOf(page).toMatch(/Why.*Why/s);
  await textOf(page).not.toMatch(/Calculating|Trying other/);
}

async function spoilTheRules(page) {
  await press("Reveal")(page);
  await showPanel(page, "Change the rules");
  await page.getByLabel("Chance, row 1").fill("?");
  await textOf(page, "#editor").toContain("Until this is mended");
}

async function enterResults(page) {
  await showPanel(page, "Our results");
  await press("7", "Add a group", "6", "Reveal")(page);
  await textOf(page).toContain("Our class");
}

/** Each route, its main control, and a way to play it. */
const ROUTES = [
  ["#/", ".booths a", () => {}],
  ["#/snails?seed=demo&speed=instant", ".snail", press(/Zippy/, /^10.00|Just watch/, /Speedy/)],
  ["#/snails?rules=two-dice&seed=demo&speed=0.01", ".snail", press(/Just watch/, "Stop")],
  ["#/race?seed=demo", "button.main", press("Skip to the finish", "Share these rules")],
  ["#/ants?verses=256", "button.main", press("Next verse", "Copy the lyrics")],
  ["#/words", "#text", (page) => page.locator("#text").fill(`one ${"x".repeat(99)}`)],
  ["#/dice?seed=demo&speed=instant", "button.main", press("Roll until they match")],
  ["#/snails/lab?rules=two-dice", ".amounts button", useLab],
  ["#/snails/lab?rules=difference", ".amounts button", explain],
  ["#/race/lab?rules=sprint", ".amounts button", spoilTheRules],
  ["#/snails/lab?rules=two-dice&seed=a", ".amounts button", enterResults],
  ["#/snails?rules=two-dice&real=1", ".taps button", press("7", "Undo")],
  ["#/snails/lab?rules=two-dice&seed=b", ".amounts button", (page) => showPanel(page, "Worksheet")],
  ["#/dice/lab?seed=demo", ".amounts button", useLab],
  ["#/snails/lab?watch=3&speed=0.01", "button.main", press("Skip to the finish")],
  [
    "#/check",
    "#output",
    async (page) => {
      await press("Try a sample")(page);
      await page.locator(".verdict").waitFor();
    },
  ],
  ["#/race?v=9", "main a", () => {}],
];

async function openEverything(page) {
  await page.locator("details").evaluateAll((all) => {
    for (const details of all) details.open = true;
  });
  await page.evaluate(() =>
    Promise.all(
      document
        .querySelector(".prize")
        ?.getAnimations()
        .map(({ finished }) => finished) ?? [],
    ),
  );
}

async function violations(page) {
  // Only violations are wanted in full: describing every element that passes is most of axe's time.
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().options(options).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
}

describe.each(ROUTES)("%s", (route, main, play) => {
  test.each([
    ["light", 1366, 768, [1920, 1080]],
    ["dark", 360, 640, [800, 600]],
  ])(
    "in %s at %i by %i it fits and axe finds nothing, before or after a game",
    async (colorScheme, width, height, otherSize) => {
      const page = await open(route, { colorScheme, viewport: { width, height } });
      async function atBothSizes(check) {
        for (const [across, down] of [otherSize, [width, height]]) {
          await page.setViewportSize({ width: across, height: down });
          await page.evaluate(
            () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
          );
          await check(across, down);
        }
      }
      await atBothSizes(async (_, down) => {
        const control = await page.locator(main).first().boundingBox();
        expect(control.y + control.height).toBeLessThanOrEqual(down);
      });
      expect(await violations(page)).toEqual([]);
      await play(page);
      await openEverything(page);
      await atBothSizes(async (across) => {
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(across);
      });
      expect(await violations(page)).toEqual([]);
    },
  );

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
