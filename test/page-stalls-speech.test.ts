// The race, the ants, the words and the dice, by keyboard through a screen reader.
import { expect, test } from "vitest";
import { button, open, openPaused, tabTo } from "./page.ts";
import { listen } from "./screen-reader.ts";

test("a step of the race is said once, and a running race says only its news", async () => {
  const page = await openPaused("#/race?rules=sprint&seed=demo");
  const { heard, press } = await listen(page);
  const steps = [];
  for (let tick = 0; tick < 3; tick++) steps.push(await press(button(page, "Step")));
  expect(steps).toEqual([
    [
      "polite: Bang! And they're off! Tick 1. Tortoise: Fast plod +3, on square 4. Hare: Big hop +9, on square 10.",
    ],
    [
      "polite: Tick 2. Tortoise: Slip -6, on square 1. Hare: Small hop +1, on square 11. Hare takes the lead!",
    ],
    [
      "polite: Tick 3. Tortoise: Fast plod +3, on square 4. Hare: Big slip -12, on square 1. Tortoise takes the lead!",
    ],
  ]);
  await page.keyboard.press("s");
  await page.clock.runFor(100);
  expect(await heard()).toEqual([]);
  await page.keyboard.press("x");
  expect(await heard()).toEqual(["polite: Stopped. Press Start to carry on."]);
  await page.keyboard.press("s");
  await page.clock.runFor(100);
  expect(await heard()).toEqual([]);
  await page.getByLabel("Speed").selectOption("4");
  await page.clock.runFor(9000);
  const news = await heard();
  expect(news.join("\n")).toMatch(
    /^(polite: \w+ takes the lead!\n)+polite: Tortoise wins after 69 ticks.*$/,
  );
  expect(news.filter((line, at) => line === news[at - 1])).toEqual([]);
});

test("each roll by hand is said, the matching one too", async () => {
  const page = await openPaused("#/dice?seed=0&a=3&b=2");
  const { press } = await listen(page);
  expect(await press(button(page, "Roll once"))).toEqual(["polite: Roll 1: 5 and 6"]);
  expect((await press(button(page, "Roll once"))).join("\n")).toMatch(
    /^polite: Roll 2: (3 and 2|2 and 3)\. A match! It took 2 rolls\.$/,
  );
  expect(await press(button(page, "Roll once"))).toEqual([]);
  expect(await press(button(page, "Try again"))).toEqual([expect.stringContaining("Rolling for")]);
});

test("each verse is said once, with what is new in it", async () => {
  const page = await openPaused("#/ants?verses=2");
  const { heard, press } = await listen(page);
  expect(await press(button(page, "Next verse"))).toEqual([
    "polite: Verse 2. The ants go marching 2 by 2, hurrah, hurrah. The little one stops to tie his shoe.",
  ]);
  await press(button(page, "Start marching"));
  await page.clock.runFor(23_000);
  expect(await heard()).toEqual(["polite: The end. Hurrah!"]);
});

test("the words' figures are said once, when the typing pauses or a file is counted", async () => {
  const page = await open("#/words");
  const { heard } = await listen(page);
  const next = async (start) => {
    await page.getByRole("status").filter({ hasText: start }).waitFor({ timeout: 8000 });
    return heard();
  };
  await tabTo(page, page.locator("#text"));
  await heard();
  await page.keyboard.type("wow oh amazing");
  expect(await next("4.00")).toEqual([
    "polite: Words: 3. Average length: 4.00. Minimum length: 2. Maximum length: 7.",
  ]);
  const file = { name: "a.txt", buffer: Buffer.from("one three"), mimeType: "text/plain" };
  await page.locator("[type=file]").setInputFiles(file);
  expect(await next("Counted")).toEqual([
    "polite: Counted a.txt. Words: 2. Average length: 4.00. Minimum length: 3. Maximum length: 5.",
  ]);
});
