// A sheet's reading is shown, and can be overruled, before anything is added.
import { expect, test } from "vitest";
import { button, openAt, textOf } from "./page.ts";
import { packed, row, sheetXml } from "./workbook.js";

async function pasted(text) {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  await page.getByLabel(/paste a sheet/).fill(text);
  return page;
}

test("what is left out is struck through, and a column's role can be changed", async () => {
  const page = await pasted("Snail,Red,Blue\nSix,2,8\nSeven,3,5\nEight,4,1\nTotal,9,14");
  await textOf(page, ".comes-to").toContain("23 races from 2 groups");
  expect(await page.locator(".sheet-grid s").allInnerTexts()).toEqual(["Total", "9", "14"]);
  await page.getByLabel("What column C holds").selectOption("Left out");
  await textOf(page, ".comes-to").toContain("Six 2, Seven 3, Eight 4.");
  await button(page, "Add these results").click();
  await textOf(page, "figcaption").toBe("Our own 9 races");
});

test("a doubtful column is marked, and nothing can be added until the question is answered", async () => {
  const page = await pasted("Snail,Foo,Bar\n6,2,31\n7,3,57\n8,4,12");
  await textOf(page, ".asking").toContain('"Foo" and "Bar"');
  expect(await page.locator(".asked.heading").allInnerTexts()).toEqual(["Foo", "Bar"]);
  await page.getByLabel("What column C holds").selectOption("Left out");
  expect(await button(page, "Add these results").count()).toBe(0);
  await button(page, "Yes, that is right").click();
  await button(page, "Add these results").click();
  await textOf(page, "figcaption").toBe("Our own 9 races");
});

test("a row can be left out, and one that was left out can be counted", async () => {
  const page = await pasted("Race,Winner\n1,7\n2,6\n3,7\nLate,8");
  await textOf(page, ".comes-to").toContain("3 races");
  await page.getByLabel("Count row 5").check();
  await page.getByLabel("Count row 2").uncheck();
  await textOf(page, ".comes-to").toContain("Six 1, Seven 1, Eight 1.");
});

test("a workbook's sheets are added in one go, each under its name", async () => {
  const page = await pasted("");
  const sheet = sheetXml(
    [
      ["Snail", "Wins"],
      [6, 1],
      [7, 2],
    ]
      .map(row)
      .join(""),
  );
  const buffer = Buffer.from(packed({ Owls: sheet, Bats: sheet }));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "class.xlsx", mimeType: "", buffer });
  await button(page, "Yes, that is right").click();
  await button(page, "Add these results").click();
  await textOf(page, "figcaption").toBe("Our own 6 races");
  const names = await page
    .locator(".ours input")
    .evaluateAll((all) => all.map(({ value }) => value));
  expect(names).toEqual(expect.arrayContaining(["Owls", "Bats"]));
});
