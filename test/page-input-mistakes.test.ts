// Double taps, refused numbers and the Back button lose nothing.
import { expect, test } from "vitest";
import { button, open, openAt, textOf } from "./page.ts";

const seedOf = (page) => page.getByLabel("Seed", { exact: true }).inputValue();

test.each([
  ["race", "Skip to the finish", "New race"],
  ["dice", "Roll until they match", "Try again"],
  ["snails", "Leave the races", "Play again"],
])("after Back, the %s stall gives a game not yet seen", async (stall, finish, again) => {
  const page = await open(`#/${stall}?seed=demo&speed=instant`);
  for (const name of [finish, again]) await button(page, name).click();
  const left = await seedOf(page);
  await page.goBack();
  await page.reload();
  await button(page, again).click();
  expect(new Set(["demo", left, await seedOf(page)]).size).toBe(3);
});

test("257 verses after 256 goes back to 256, however it is typed", async () => {
  const page = await open("#/ants");
  await page.getByLabel("Verses", { exact: true }).focus();
  for (const keys of ["Control+a 2 5 6", "Control+a 2 5 7", "Backspace Backspace 5 8"]) {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await textOf(page, "h2").toBe("Verse 1 of 256");
  }
});

test("a late Enter on Stop leaves the dice's result", async () => {
  const page = await open("#/dice?seed=demo&speed=instant");
  await button(page, "Roll until they match").press("Enter");
  await textOf(page, ".announcer").toContain("A match!");
  await page.keyboard.press("Enter");
  expect(await page.locator(".announcer").innerText()).toContain("A match!");
});

test.each([360, 1366])("at %i pixels a target stays under the finger", async (width) => {
  const page = await open("#/dice?seed=demo&speed=instant", { viewport: { width, height: 700 } });
  await button(page, "Roll until they match").click();
  await textOf(page, ".announcer").toContain("A match!");
  const six = page.getByRole("radio", { name: "6" }).first();
  await six.evaluate((target) => target.scrollIntoView());
  const before = await six.boundingBox();
  await six.click();
  await textOf(page, ".count").toMatch(/^0/);
  expect(Math.abs((await six.boundingBox()).y - before.y)).toBeLessThan(3);
});

test("after Back, the dice's caption is about the try on the table", async () => {
  const page = await open("#/dice?seed=0&a=3&b=2&speed=instant");
  for (const name of ["Roll until they match", "Try again", "Roll until they match"])
    await button(page, name).click();
  await textOf(page).toContain("With 1 roll");
  await page.goBack();
  await textOf(page).toContain("Try 1 took 2 rolls. Your average is 1.5.");
});

test("a second tap does not press a button that has only just appeared", async () => {
  const page = await open("#/snails?seed=demo&speed=0.01", {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    hurry: 1,
  });
  // The second tap follows in the very frame that shows the new buttons, however slow the machine.
  const reached = await button(page, "Bet on Slick").evaluate(async (first) => {
    first.click();
    await new Promise(requestAnimationFrame);
    return [...document.querySelectorAll(".stakes button")].map((each) => {
      each.scrollIntoView();
      const { x, y } = each.getBoundingClientRect();
      return document.elementFromPoint(x + 15, y + 15).closest("button") !== null;
    });
  });
  expect(new Set(reached)).toEqual(new Set([false]));
  await button(page, /^All/).tap();
  await button(page, "Skip to the finish").waitFor();
});

test("a refused number changes nothing", async () => {
  const retype = async (field, text) => {
    await field.selectText();
    await field.pressSequentially(text);
  };
  const page = await open("#/ants?verses=7");
  await retype(page.getByLabel(/verses/i).first(), "257");
  await expect.poll(() => page.url()).toMatch(/verses=7$/);
  const lab = await openAt("Change the rules", "#/snails/lab");
  for (const label of ["Steps for every snail", "Steps, row 1"]) {
    await retype(lab.getByLabel(label), "257");
    await textOf(lab, ".rules-in-use").toContain("3 snails, 10 steps");
  }
});

test("the dice's buttons keep their places when rolling starts", async () => {
  const page = await open("#/dice?seed=demo&speed=0.01", { viewport: { width: 360, height: 640 } });
  const before = await button(page, "Roll once").boundingBox();
  await button(page, "Roll until they match").click();
  await button(page, "Stop").waitFor();
  expect(await button(page, "Roll once").boundingBox()).toEqual(before);
});

test("a refused number of verses leaves the song where it was", async () => {
  const page = await open("#/ants");
  for (let verse = 1; verse < 5; verse++) await button(page, "Next verse").click();
  await page.getByLabel("Verses", { exact: true }).selectText();
  await page.keyboard.type("300");
  await textOf(page, "h2").toBe("Verse 5 of 10");
});
