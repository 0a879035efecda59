// The lab as a maths lesson uses it: by eye, and by keyboard through a screen reader.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json } from "./command.ts";
import { button, link, open, openAt, showPanel, textOf } from "./page.ts";
import { listen } from "./screen-reader.ts";

const simulated = (rules, trials) => json(`simulate ${rules} --seed demo --trials ${trials}`);

test("a die is rolled 600 times from the snails' lab, with its counts and chi-square", async () => {
  const page = await openAt("Change the rules", "#/snails/lab?seed=demo");
  await link(page, "Roll a die 600 times").click();
  await textOf(page, ".so-far").toBe("600 rolls so far");
  await page.locator("figure summary").first().click();
  await textOf(page, "figure table").not.toContain("Expected");
  await button(page, "Reveal").click();
  const counts = simulated("snails --rules one-die --steps 1", 600).racers.map(({ wins }) => wins);
  const chiSquare = counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0);
  await textOf(page, ".table-note").toBe(
    `Chi-square is ${chiSquare.toFixed(2)}, with 5 degrees of freedom.`,
  );
  for (const [place, count] of counts.entries())
    await textOf(page, "figure table").toContain(`\n${place + 1}\t${count}\t100.00\t`);
  await button(page, "Start again").click();
  await button(page, "Run 6").click();
  await textOf(page, ".table-note").toContain("too small for the textbook's table");
  expect(await page.getByLabel("Seed", { exact: true }).isVisible()).toBe(false);
});

test("the chart of settling follows the guess, until another outcome is chosen", async () => {
  const page = await open("#/snails/lab?rules=two-dice&seed=demo&trials=100");
  const { racers } = simulated("snails --rules two-dice", 100);
  const chart = 'figure:has-text("settles")';
  await page.locator(`${chart} summary`).click();
  await page.getByLabel("Who wins most often?").selectOption({ label: "6" });
  await textOf(page, chart).toMatch(new RegExp(`of 6\n.*\n100\t${racers[5].wins}.00%`, "s"));
  await page.getByRole("combobox", { name: "Follow" }).selectOption("8");
  await textOf(page, chart).toMatch(new RegExp(`of 8\n.*\n100\t${racers[7].wins}.00%`, "s"));
  expect(await page.locator(`${chart} .plot .line`).count()).toBe(1);
});

test("other dice keep the steps, and sums bring back the lesson's race", async () => {
  const page = await openAt("Change the rules", "#/snails/lab?rules=two-dice&steps=3&seed=demo");
  const address = page.url();
  await page.getByLabel("Dice").selectOption("difference");
  await textOf(page, ".rules-in-use").toContain("difference (6 snails, 3 steps)");
  await page.getByLabel("Dice").selectOption("sum");
  await expect.poll(() => page.url()).toBe(address);
});

test("a mistake in a table pasted into a cell comes into view", async () => {
  const viewport = { width: 360, height: 640 };
  const page = await openAt("Change the rules", "#/snails/lab?rules=two-dice", { viewport });
  await page.getByLabel("Snail, row 1", { exact: true }).evaluate((cell) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "snail,chance,steps\nA,50%,many\nB,50%,3");
    cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  const isInView = (mistake) => {
    const { top, bottom } = mistake.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight;
  };
  await expect.poll(() => page.locator("[role=alert] p").first().evaluate(isInView)).toBe(true);
});

test("a screen reader hears who won, and each run and the true odds once", async () => {
  const page = await open("#/snails/lab?rules=two-dice&seed=demo");
  const { press, heard } = await listen(page);
  async function news(name, selector, ending) {
    const atOnce = await press(button(page, name));
    await textOf(page, selector).toContain(ending);
    return [...atOnce, ...(await heard())].filter((phrase) => /^(polite|assertive)/.test(phrase));
  }
  const winner = simulated("snails --rules two-dice", 1).racers.findIndex(({ wins }) => wins) + 1;
  expect(await news("Run 1", ".run-news", "race 1")).toEqual([
    `polite: Snail ${winner} won race 1.`,
  ]);
  expect(await news("Reveal", ".reveal", "41.5%")).toEqual([
    "polite: Calculating...",
    "polite: Snail 7 is the favourite, and wins 41.5% of races.",
  ]);
  expect(await news("Run 100,000", ".run-news", "100,001")).toEqual([
    expect.stringMatching(/^polite: Of 100,001 races, Snail 7 won 41,\d{3}, or 41.\d%.$/),
  ]);
  await showPanel(page, "Why?");
  await textOf(page).toContain("sample space");
});

test("a lesson that 1.1.0 stored opens at its panel", async () => {
  const old = JSON.parse(readFileSync(new URL("kept-by-1.1.0.json", import.meta.url), "utf8"));
  const page = await open(old.link);
  const titles = ["Our results", "Watch", "Why?", "The bet", "Change the rules", "Worksheet"];
  for (const title of [...titles, "Guess and run"]) {
    const lessons = old.session["snailfair lessons"].replaceAll("Our results", title);
    await page.evaluate((text) => sessionStorage.setItem("snailfair lessons", text), lessons);
    await page.reload();
    await textOf(page, ".lab > .choices .chosen").toBe(title);
  }
});
