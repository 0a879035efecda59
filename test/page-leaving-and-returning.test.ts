// Every way of leaving and coming back, and every way of starting afresh.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, link, open, showPanel, textOf } from "./page.ts";

const tab = (page, name) =>
  page.getByRole("navigation", { name: "Stalls" }).getByRole("link", { name });
const guessing = (page) => page.getByLabel(/Guessing only/);

async function leaveEveryWay(page, stall, isAsLeft) {
  const ways = [
    () => page.reload(),
    () => tab(page, stall).click(),
    () =>
      tab(page, "Words")
        .click()
        .then(() => page.goBack()),
    () => page.goForward().then(() => page.goBack()),
    () =>
      guessing(page)
        .check()
        .then(() => guessing(page).uncheck()),
  ];
  for (const way of ways) {
    await way();
    await isAsLeft();
  }
}

test.each([
  ["Race", "race?seed=demo", ["Step", "Step", "Step"], ".tick", /^Tick\s+3$/],
  ["Dice", "dice?seed=demo", ["Roll once", "Roll once"], ".count", /^2\s+rolls$/],
  [
    "Snails",
    "snails?seed=demo&speed=instant&money=100",
    ["Bet on Speedy", "50.00"],
    ".total",
    /200.00/,
  ],
])(
  "%s keeps its place, until its seed is used again",
  async (stall, address, presses, selector, left) => {
    const page = await open(`#/${address}`);
    for (const name of presses) await button(page, name).click();
    const isAsLeft = () => textOf(page, selector).toMatch(left);
    await isAsLeft();
    await leaveEveryWay(page, stall, isAsLeft);
    await link(page, "Odds lab").click();
    await link(page, "Play the game").click();
    await isAsLeft();
    await link(page, "Snail Fair").click();
    await page
      .locator(".booths a", { hasText: stall === "Race" ? "Tortoise" : stall.slice(0, 4) })
      .click();
    await isAsLeft();
    await button(page, "Use this seed").click();
    await textOf(page, selector).not.toMatch(left);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    // A second restart and a reload do not lose the way back.
    await button(page, "Use this seed").click();
    await page.reload();
    await button(page, "Back to where I was").click();
    await isAsLeft();
    expect(await page.locator(".way-back").count()).toBe(0);
  },
);

test("opening a game's own link offers the way back, only if there was something to lose", async () => {
  const page = await open("#/snails?seed=demo&speed=instant");
  const address = page.url().replace(/#.*/, "#/snails?seed=demo&speed=instant");
  await page.goto(address);
  expect(await page.locator(".way-back").count()).toBe(0);
  for (const name of ["Bet on Speedy", "50.00"]) await button(page, name).click();
  await textOf(page, ".total").toContain("300.00");
  await page.goto(address);
  await textOf(page).toMatch(/This game has started again.*200.00/s);
  await button(page, "Back to where I was").click();
  await textOf(page, ".total").toContain("300.00");
  await page.goto(address);
  await button(page, "Close").click();
  await textOf(page).not.toContain("started again");
});

test("a lab keeps its trials, guess, paste box, Undo and scroll place, until its link is opened", async () => {
  const page = await open("#/race/lab?rules=sprint", { viewport: { width: 1366, height: 500 } });
  const address = page.url().replace(/#.*/, "#/race/lab?rules=sprint");
  await page.getByLabel(/how many/).fill("12.5");
  await page.getByLabel("Who wins most often?").selectOption("Hare");
  await button(page, "Reveal").click();
  await showPanel(page, "Change the rules");
  for (const name of ["Use mountains", "Use sprint", "Run 10"]) await button(page, name).click();
  await page.getByLabel(/paste a table/).fill("half a table");
  await leaveEveryWay(page, "Race", async () => {
    await textOf(page).toMatch(/you guessed 12.5%.*10 races so far/s);
    expect(await page.getByLabel(/paste a table/).inputValue()).toBe("half a table");
    expect(await button(page, "Undo").isEnabled()).toBe(true);
  });
  await page.evaluate(() => scrollTo(0, 200));
  await page.reload();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
  await page.goto(address);
  await textOf(page).toMatch(/\b0 races so far.*Reveal/s);
  expect(await page.getByLabel(/how many/).inputValue()).toBe("");
});

test("both switches outlast a reload", async () => {
  const page = await open("");
  await guessing(page).check();
  await page.getByLabel("Keyboard shortcuts").uncheck();
  await page.reload();
  expect(await guessing(page).isChecked()).toBe(true);
  expect(await page.getByLabel("Keyboard shortcuts").isChecked()).toBe(false);
});

test("keys work after a speed is chosen or a button clicked, and a race can be watched again", async () => {
  const page = await open("#/race?rules=sprint&seed=demo&speed=0.01");
  const isRunning = () => expect.poll(() => button(page, "Stop").isEnabled());
  await page.getByLabel("Speed").focus();
  await page.keyboard.press("s");
  await isRunning().toBe(true);
  await button(page, "Step").click();
  await page.keyboard.press("Space");
  await isRunning().toBe(true);
  await page.getByLabel("Who is winning now?").check();
  await page.keyboard.press("f");
  await textOf(page, ".winning").toMatch(/Tortoise\s+100%\s+Hare\s+0%/);
  await button(page, "Watch again").click();
  await isRunning().toBe(true);
  await button(page, "Use this seed").click();
  await textOf(page, ".winning").toMatch(/Tortoise\s+40.9%\s+Hare\s+58.5%/);
});

test("a worker that cannot start gets a message", async () => {
  const page = await open("#/race/lab?trials=10", {
    before: (page) => page.addInitScript("delete window.Worker"),
  });
  await textOf(page).toMatch(/will not do work in the background.*cannot be worked out/s);
});

test("an old browser gets a sentence, and the page uses nothing newer than it says", async () => {
  const page = await open("", {
    before: (page) => page.addInitScript("delete Array.prototype.findLast"),
  });
  await textOf(page, "body").toContain("Safari 15.4");
  const source = readFileSync("dist/snailfair.html", "utf8");
  expect(
    source.match(
      /\(\?<[=!]|\.to(Sorted|Spliced|Reversed)\(|:has\(|\dcq[wh]|[{;]translate:|&:hover/g,
    ),
  ).toBe(null);
});

test("a race that comes back stopped says so", async () => {
  const page = await open("#/race?seed=demo");
  await button(page, "Step").click();
  await page.reload();
  await textOf(page, ".announcer").toContain("Stopped");
  await button(page, "Start").click();
  await textOf(page, ".announcer").not.toContain("Stopped");
});
