// What the checker's page is given for each exercise, in a real browser.
import { expect, test } from "vitest";
import { button, open, textOf } from "./page.ts";
import { LAYOUTS, printDice, printRaces } from "./students.js";

const DICE = printDice(2, 1);
const box = (page) => page.locator("#output");
const pasted = (page) => expect.poll(() => box(page).inputValue());
const choose = (page, name) => page.getByRole("radio", { name }).check();

/** Fills the tab's storage once, so that a reload finds what the page has made of it. */
function storing(value) {
  const before = (page) =>
    page.addInitScript(
      (text) => {
        sessionStorage["snailfair checker"] ??= text;
      },
      JSON.stringify({ v: 1, value }),
    );
  return { before };
}

const entry = (pasted, link) => ({ pasted, opened: [], labels: {}, link });

test("each exercise keeps its own paste and its own Undo, through a reload", async () => {
  const page = await open("#/dice/check");
  await box(page).fill(DICE);
  await choose(page, "Ants");
  await pasted(page).toBe("");
  await textOf(page, ".results").toContain("The verdict will be here");
  await box(page).fill("The ants go marching");
  await button(page, "Clear").dblclick();
  await page.reload();
  await choose(page, "Dice");
  await pasted(page).toBe(DICE);
  expect(await button(page, "Undo").count()).toBe(0);
  await choose(page, "Ants");
  await button(page, "Undo").click();
  await pasted(page).toBe("The ants go marching");
});

test("the one paste of 1.2.0 goes to the first exercise that takes one, and none of its Undo is lost", async () => {
  const old = [entry(DICE), entry("T 1 H 1", "#/check?v=1&rules=sprint"), entry("older")];
  const page = await open("#/words/check", storing(old));
  await choose(page, "Dice");
  await pasted(page).toBe(DICE);
  await choose(page, "Race");
  await page.reload();
  await pasted(page).toBe("");
  await button(page, "Undo").click();
  await pasted(page).toBe("T 1 H 1");
  expect(page.url()).toContain("rules=sprint");
  await choose(page, "Dice");
  await pasted(page).toBe(DICE);
  await button(page, "Undo").click();
  await pasted(page).toBe("older");
});

test("a paste that has no room beside the others says so", async () => {
  const page = await open("#/dice/check", storing({ dice: [entry("x".repeat(1_900_000))] }));
  await choose(page, "Ants");
  await box(page).fill("y".repeat(200_000));
  await choose(page, "Dice");
  await expect.poll(() => box(page).getAttribute("placeholder")).toContain("through a reload");
  await page.reload();
  await choose(page, "Ants");
  await pasted(page).toHaveLength(200_000);
});

test("several files can be taken as runs of one program, and as programs again", async () => {
  const page = await open("#/check");
  await page.locator("[type=file][multiple]").setInputFiles(
    Array.from({ length: 10 }, (_, run) => ({
      name: `run${run}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(printRaces(1, run, LAYOUTS.dashes)),
    })),
  );
  await textOf(page, ".results h2").toContain("Of 10 programs");
  const together = page.getByLabel("These files are runs of one program");
  await together.check();
  await textOf(page, ".verdict").toMatch(/^10 files\s+It passes.*10 races/s);
  await together.uncheck();
  await textOf(page, ".results h2").toContain("Of 10 programs");
});

test("races in a second layout are named, and it does not pass", async () => {
  const page = await open("#/check");
  await box(page).fill(printRaces(2, 1, LAYOUTS.dashes) + printRaces(2, 2, LAYOUTS.pictures));
  await textOf(page, ".verdict").toMatch(/^Too soon to say\s+Some races .* were not read/);
});
