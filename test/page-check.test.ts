// The checker's page, in a real browser.
import { expect, test } from "vitest";
import { button, open, textOf } from "./page.ts";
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
