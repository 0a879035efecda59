// The snail stall under quick fingers, on a phone, and through a screen reader.
import AxeBuilder from "@axe-core/playwright";
import { describe, expect, test } from "vitest";
import { snailfair } from "./command.ts";
import { button, open, openPaused, textOf } from "./page.ts";
import { listen } from "./screen-reader.ts";

const PHONE = { viewport: { width: 360, height: 640 } };
const SNAILS = /^Bet on/;
const STAKES = /^(\d+\.00|All|Bet)$/;

/** Where buttons are in the window, which is where a finger is. */
const boxesOf = (page, name) =>
  button(page, name).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const covered = (before, after) => after.filter((a) => before.some((b) => overlap(a, b)));

describe.each([
  ["classic", "Slick", 360, 640],
  ["classic", "Slick", 1366, 768],
  ["two-dice", "7", 360, 640],
  ["two-dice", "7", 700, 500],
  ["two-dice", "7", 1366, 768],
])("%s, backing %s, at %i by %i", (rules, snail, width, height) => {
  test("no stake appears where a snail's button was, nor the other way round", async () => {
    const page = await open(`#/snails?rules=${rules}&seed=demo&speed=instant`, {
      viewport: { width, height },
    });
    // The second race follows a longer announcement, and the third has the track out of sight.
    for (const block of ["nearest", "nearest", "start"]) {
      const pick = button(page, `Bet on ${snail}`);
      await pick.evaluate((each, block) => each.scrollIntoView({ block }), block);
      await pick.click({ trial: true });
      const snails = await boxesOf(page, SNAILS);
      await pick.click();
      await pick.click();
      const stakes = await boxesOf(page, STAKES);
      expect(stakes.length).toBeGreaterThan(3);
      expect(covered(snails, stakes)).toEqual([]);
      expect(stakes.filter(({ top, bottom }) => top < 0 || bottom > height)).toEqual([]);
      expect(await boxesOf(page, SNAILS)).toEqual(snails);
      await button(page, "10.00").click();
      await textOf(page, ".announcer").toContain("The winner is");
      if (block === "nearest") expect(covered(stakes, await boxesOf(page, SNAILS))).toEqual([]);
    }
    const leave = await boxesOf(page, "Leave the races");
    await button(page, "Leave the races").click();
    expect(covered(leave, await boxesOf(page, "Play again"))).toEqual([]);
  });
});

test("leaving can be undone, even after a reload, but a lost purse cannot", async () => {
  const page = await open("#/snails?seed=demo&speed=0.01");
  for (const name of ["Bet on Slick", "Bet on Speedy", "50.00", "Skip to the finish"])
    await button(page, name).click();
  for (const name of ["Bet on Zippy", "Leave the races"]) await button(page, name).click();
  await page.reload();
  await button(page, "Back to the races").click();
  await textOf(page, ".total").toContain("300.00");
  for (const name of ["Bet on Slick", "All", "Skip to the finish"])
    await button(page, name).click();
  await textOf(page, ".question").toBe("Play again");
});

test("a typed stake is stored as a plain amount, which every language reads alike", async () => {
  const page = await open("#/snails?seed=demo&money=5000&speed=instant");
  await button(page, "Bet on Speedy").click();
  await page.getByLabel("Or type an amount").fill("$1,000");
  await button(page, "Bet").click();
  await textOf(page, ".total").toContain("7000.00");
  const stored = await page.evaluate(() => Object.values(sessionStorage));
  expect(stored).toContain('{"v":1,"answers":["1","1000.00"]}');
});

test("on a phone the stake and the live chances are in the lanes", async () => {
  const page = await open("#/snails?seed=demo&speed=0.01", PHONE);
  await page.getByLabel("Who is winning now?").check();
  await button(page, "Bet on Slick").click();
  await page.locator(".chance").first().waitFor();
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await button(page, "25.00").click();
  await textOf(page, ".lanes li:last-child").toMatch(/Slick\s+your 25.00\s+0\/10\s+33.3%/);
  await button(page, "Skip to the finish").click();
  await textOf(page, ".lanes li").toMatch(/Speedy\s+Wins!\s+100(\.0)?%/);
});

describe("a screen reader", () => {
  const news = (phrases) =>
    phrases.flatMap((phrase) => phrase.replace(/\s+/g, " ").match(/^polite: (.*)/)?.[1] ?? []);

  test("hears each step of a bet once, and the last one with the result", async () => {
    const page = await openPaused("#/snails?rules=two-dice&steps=2&seed=demo");
    const { press } = await listen(page);
    expect((await press(button(page, "Bet on 7"))).sort()).toEqual([
      "group, How much would you like to bet on 7?",
      "polite: Snail 7 is a good choice!",
    ]);
    expect(news(await press(button(page, "10.00")))).toEqual([
      "And the snails are off Look at them GO!!!",
    ]);
    const { out } = snailfair("snails --rules two-dice --steps 2 --seed demo", "13\n");
    const moved = new Set();
    for (const [, a, b] of out.matchAll(/(\d)\+(\d)/g)) {
      const snail = Number(a) + Number(b);
      const step = `The dice show ${a} and ${b}. Snail ${snail} moves to step`;
      const said = news(await press(button(page, "Step")));
      if (moved.has(snail))
        expect(said).toEqual([
          expect.stringContaining(`${step} 2 of 2. The winner is ${snail} You`),
        ]);
      else expect(said).toEqual([`${step} 1 of 2.`]);
      moved.add(snail);
    }
    await button(page, "Leave the races").waitFor();
  });

  test("hears only changes of lead and the result of a running race, when guessing", async () => {
    const page = await openPaused("#/snails?seed=demo&guess=1");
    const { press, heard } = await listen(page);
    expect(news(await press(button(page, "Pick Speedy")))).toEqual([
      "Snail Speedy is a good choice! And the snails are off Look at them GO!!!",
    ]);
    expect(news(await press(button(page, "Step")))).toEqual([
      expect.stringMatching(/^Snail \w+ moves to step 1 of 10\.$/),
    ]);
    expect(news(await press(button(page, "Start")))).toEqual([]);
    expect(news(await press(button(page, "Stop")))).toEqual(["Stopped. Press Start to carry on."]);
    expect(news(await press(button(page, "Start")))).toEqual([]);
    for (let tenths = 0; tenths < 60; tenths++) await page.clock.runFor(100);
    const said = news(await heard());
    expect(said.pop()).toBe(
      "The winner is Speedy You guessed right! You have picked the winner in 1 of 1 race.",
    );
    expect(said.at(-1)).toBe("Speedy takes the lead!");
    for (const [at, line] of said.entries()) {
      expect(line).toMatch(/^\w+ takes the lead!$/);
      expect(line).not.toBe(said[at - 1]);
    }
  });
});
