// The class's part of the lesson: its figures, its charts, and what a screen reader says.
import { expect, test } from "vitest";
import { button, open, openAt, showPanel, textOf } from "./page.ts";
import { listen } from "./screen-reader.ts";

const ONE_DIE = "#/snails/lab?rules=one-die";
const news = (phrases) => phrases.flatMap((phrase) => phrase.match(/^polite: (.*)/)?.[1] ?? []);

async function add(page, text) {
  await page.getByLabel(/paste a sheet/).fill(text);
  await button(page, "Add these results").click();
}

async function figuresOf(page, title) {
  const chart = page.locator("figure", { hasText: title });
  await chart.locator("summary").click();
  return expect.poll(() => chart.innerText());
}

test("each roll of real dice is said once, with who moved and where to", async () => {
  const page = await open("#/snails?rules=two-dice&steps=2&real=1");
  const { press } = await listen(page);
  const says = async (name) => news(await press(button(page, name)));
  expect(await says("6")).toEqual(["You rolled 6. Six moves. It is on step 1 of 2."]);
  expect(await says("Undo")).toEqual(["The 6 is taken back. Snail 6 is at the start."]);
  expect(await says("7")).toEqual(["You rolled 7. Seven moves. It is on step 1 of 2."]);
  expect(await says("7")).toEqual([
    "You rolled 7. Snail 7 wins! The race has joined your results.",
  ]);
  expect(await says("Next race")).toEqual(["Roll two dice, and add them."]);
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("What did you roll?");
});

test("each tap is said once, and the verdict only when it changes", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  const { press, heard } = await listen(page);
  const says = async (name) => news(await press(button(page, name)));
  expect(await says("7")).toEqual(["Snail 7 now has 1, of 1 race in all"]);
  const revealed = await says("Reveal");
  await textOf(page).toContain("Our class among");
  expect([...revealed, ...news(await heard())]).toEqual(["Our results are not surprising."]);
  expect(await says("7")).toEqual(["Snail 7 now has 2, of 2 races in all"]);
  expect(await says("Undo")).toEqual(["1 race in all", "Undone: Snail 7 was counted for Group 1."]);
  expect(await says("Add a group")).toEqual(["Group 2 has been added."]);
});

test("the worksheet's boxes have names", async () => {
  const page = await openAt("Worksheet", "#/snails/lab?rules=two-dice&steps=5");
  expect(await page.getByRole("img", { name: "Snail 7, race 2: 5 to cross off" }).count()).toBe(1);
  expect(await page.getByRole("cell", { name: /, for Snail 12$/ }).count()).toBe(4);
});

test("the class's rolls of one die give chi-square, with a caution while they are few", async () => {
  const page = await openAt("Our results", ONE_DIE);
  await button(page, "Reveal").click();
  await add(page, "Roll,Count\n1,4\n2,2\n3,2\n4,2\n5,1\n6,1");
  const figures = await figuresOf(page, "Our own");
  // (4 + 1 + 1) / 2
  await figures.toMatch(
    /Chi-square is 3.00, with 5 degrees of freedom.*too small.*6 expected counts/,
  );
  await add(page, "Roll,Count\n1,3\n2,7\n3,6\n4,6\n5,7\n6,19");
  // (9 + 1 + 4 + 4 + 4 + 100) / 10
  await figures.toMatch(/\n6\s+20\s+10.00\s+33.3%/);
  await figures.toContain("Chi-square is 12.20");
  await figures.not.toContain("too small");
});

test("the chart of settling follows a chosen outcome through the results in order", async () => {
  const page = await openAt("Our results", ONE_DIE);
  for (const roll of ["6", "2", "6", "6"]) await button(page, roll).click();
  await add(page, "Roll,Count\n1,30\n2,20");
  const figures = await figuresOf(page, "settles");
  await figures.toMatch(/1\s+100(\.00)?%\s+2\s+50(\.00)?%\s+3\s+66.67%\s+4\s+75(\.00)?%\s*$/);
  await page.getByLabel(/Follow/).selectOption("2");
  await figures.toMatch(/1\s+0(\.00)?%\s+2\s+50(\.00)?%\s+3\s+33.33%\s+4\s+25(\.00)?%\s*$/);
  await textOf(page).toContain("leaves out 50 rolls");
  await add(page, "Roll\n2\n2\n5\n1\n3\n2");
  await figures.toMatch(/6\s+50(\.00)?%.*10\s+40(\.00)?%\s*$/s);
});

test.each(["A4", "Letter"])("the worksheet for products is one page of %s", async (format) => {
  const page = await openAt("Change the rules", "#/snails/lab?rules=two-dice");
  await page.getByLabel("Dice").selectOption("product");
  await showPanel(page, "Worksheet");
  const labels = await page.locator(".board tbody th").allInnerTexts();
  expect(labels.map(Number)).toEqual([
    1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 16, 18, 20, 24, 25, 30, 36,
  ]);
  expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("the worksheet for rolling one die counts rolls, and its tally reads back", async () => {
  const page = await openAt("Worksheet", `${ONE_DIE}&steps=1`);
  await page.getByLabel(/teacher's answers/).check();
  await textOf(page, ".paper + .paper").toMatch(/Expected in 60 rolls\s+1\s+16.7%\s+10.0\s+2/);
  const text = await page.locator(".paper :is(p, li, th)").allInnerTexts();
  expect(text.join(" ")).not.toMatch(/\b(races?|wins?|winner|snails?|boxes)\b/i);
  const headings = await page.locator(".tally thead th").allInnerTexts();
  const rows = [8, 12, 9, 11, 7, 13].map((count, at) => `${at + 1},,${count},,`);
  await showPanel(page, "Our results");
  await add(page, [headings.join(), ...rows].join("\n"));
  await textOf(page, ".news").toBe("60 rolls added.");
});
