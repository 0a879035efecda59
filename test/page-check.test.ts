// The checker's page, in a real browser.
import { expect, test } from "vitest";
import { button, link, open, textOf } from "./page.ts";
import { HARE, LAYOUTS, printDice, printRaces } from "./students.js";

const checkLink = (page) => page.getByRole("link", { name: "Check your program" });

test("from the entrance, the sample gives a verdict, a chart, marked lines and a replay", async () => {
  const page = await open("", { viewport: { width: 360, height: 640 } });
  await checkLink(page).click();
  await button(page, "Try a sample").click();
  await textOf(page, ".verdict").toMatch(
    /^It has a fault\s+Hare's small slip happens.*Hare's moves/s,
  );
  expect((await page.locator(".verdict .lead").boundingBox()).y).toBeLessThan(600);
  const [number, line] = (await page.locator("mark").first().innerText()).trim().split(/ +/);
  expect((await page.locator("#output").inputValue()).split("\n")[number - 1]).toBe(line);
  await button(page, "Skip to the finish").click();
  await textOf(page, ".standings").toContain("square 70");
});

test("a class of files gets a verdict each, and their text stays text", async () => {
  const page = await open("#/check");
  const files = {
    "<b>al</b>.txt": printRaces(9, 1, LAYOUTS.dashes, {
      ending: () => ["<img src=x> Tortoise wins"],
    }),
    "bo.txt": printRaces(9, 1, LAYOUTS.pictures),
    "cy.txt": printRaces(9, 1, LAYOUTS.dashes, { hare: HARE.with(0, 4) }),
  };
  await page.locator("[type=file][multiple]").setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
  await textOf(page, ".results h2").toBe("Of 3 programs: 2 fail and 1 pass.");
  await button(page, "<b>al</b>.txt: fail").click();
  await textOf(page, ".verdict").toContain("<img src=x> Tortoise wins");
  expect(await page.locator("main img, .programs b").count()).toBe(0);
});

test("each stall leads to its own exercise, with its rules", async () => {
  const page = await open("#/dice?a=2&b=5");
  await checkLink(page).click();
  await page.locator("#output").fill(printDice(20, 1));
  await textOf(page, ".verdict").toContain("It passes");
  await page.getByRole("radio", { name: "Words" }).check();
  await textOf(page).toContain("4 words; average 4.75");
});

const PHONE = { viewport: { width: 360, height: 640 } };
const GOOD = printRaces(10, 1, LAYOUTS.dashes);
const pasted = (page) => expect.poll(() => page.locator("#output").inputValue());
const openFiles = (page, names) =>
  page
    .locator("[type=file][multiple]")
    .setInputFiles(
      names.map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(GOOD) })),
    );

test("on a phone, no exercise's name is split and no marked line is out of sight", async () => {
  const page = await open("#/check", PHONE);
  await button(page, "Try a sample").click();
  await page.locator("mark").first().waitFor();
  const rows = await page
    .locator("main > .choices b")
    .evaluateAll((names) =>
      names.map((name) => name.offsetHeight / Number.parseFloat(getComputedStyle(name).lineHeight)),
    );
  expect(rows.map(Math.round)).toEqual([1, 1, 1, 1, 1]);
  expect(
    await page
      .locator(".own-lines:has(mark)")
      .first()
      .evaluate((box) => box.scrollWidth - box.clientWidth),
  ).toBe(0);
});

test("the paste and the table outlast a reload, a visit elsewhere, the sample and a stray key", async () => {
  const page = await open("#/check");
  const table = "racer,move,weight,squares\nFox,Dash,1,5\nToad,Hop,1,2";
  await page.getByText("My exercise has other moves").click();
  await page.getByLabel("Or paste a table").fill(table);
  await button(page, "Use this table").click();
  await page.locator("#output").fill(GOOD);
  async function expectBoth() {
    await pasted(page).toBe(GOOD);
    await textOf(page).toContain("Your own moves, for Fox and Toad");
  }
  await page.getByRole("radio", { name: "Dice" }).check();
  await link(page, "Race").click();
  await page.reload();
  await checkLink(page).click();
  await expectBoth();
  await button(page, "Try a sample").dblclick();
  await textOf(page).toContain("My exercise has other moves");
  await page.reload();
  await button(page, "Undo").click();
  await expectBoth();
  await page.locator("#output").press("ControlOrMeta+a");
  await page.keyboard.type("xy");
  await button(page, "Undo").click();
  await expectBoth();
  await button(page, "Redo").click();
  await pasted(page).toBe("xy");
  expect(await page.evaluate(() => [localStorage.length, location.href.includes("OUCH")])).toEqual([
    0,
    false,
  ]);
});

test("a long class says so, an opened verdict is named and in view, and a stray key is undone", async () => {
  const page = await open("#/check", PHONE);
  await openFiles(
    page,
    Array.from({ length: 30 }, (_, place) => `student ${place + 1}.txt`),
  );
  await button(page, "Show the other 18").click();
  await button(page, "student 13.txt: pass").click();
  await textOf(page, ".verdict").toMatch(/^student 13.txt\s+It passes/);
  const { y } = await page.locator(".program-name").boundingBox();
  expect(y > 0 && y < 400).toBe(true);
  await page.locator("#output").press("x");
  await button(page, "Undo").click();
  await textOf(page, ".results h2").toBe("Of 30 programs: 30 pass.");
});

test("the marks that were taken are shown, and others can be chosen", async () => {
  const page = await open("#/check");
  await page.locator("#output").fill(GOOD);
  await page.getByText("See what was read").click();
  await textOf(page, ".own-lines .taken-0").toBe("T");
  await textOf(page, ".passed-over").toContain("BANG");
  await page.getByRole("combobox", { name: "Tortoise" }).selectOption("H");
  await textOf(page, ".own-lines .taken-0").toBe("H");
  await page.reload();
  await textOf(page, ".verdict h2").toBe("It has a fault");
  await button(page, "Choose for me").click();
  await textOf(page, ".verdict h2").toBe("It passes");
});

test("targets and verses are left out until they are chosen, and then are kept", async () => {
  const page = await open("#/dice");
  const told = page.getByLabel("Tell the targets from the output");
  await checkLink(page).click();
  await page.locator("#output").fill(printDice(20, 1));
  await page.reload();
  await textOf(page, ".verdict h2").toBe("It passes");
  await told.uncheck();
  await textOf(page, ".verdict h2").not.toBe("It passes");
  await page.getByRole("radio", { name: "Ants" }).check();
  expect(await page.getByLabel("Verses that you asked").inputValue()).toBe("");
  await page.getByRole("radio", { name: "Dice" }).check();
  expect([await told.isChecked(), page.url().endsWith("a=3&b=4")]).toEqual([false, true]);
});
