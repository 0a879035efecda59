// A sheet's reading is shown, and can be overruled, before anything is added.
import { expect, test } from "vitest";
import { button, openAt, textOf } from "./page.ts";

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

test("of several readings none is chosen, and nothing can be added until one is", async () => {
  const page = await pasted("Snail,Foo,Bar\n6,2,31\n7,3,57\n8,4,12");
  await textOf(page, ".readings").toContain("Which is right?");
  expect(await page.locator(".readings :checked").count()).toBe(0);
  expect(await button(page, "Add these results").count()).toBe(0);
  await page.getByRole("radio", { name: /Six 2, Seven 3, Eight 4/ }).check();
  await button(page, "Add these results").click();
  await textOf(page, "figcaption").toBe("Our own 9 races");
});
