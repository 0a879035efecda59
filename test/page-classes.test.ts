// A teacher has several classes and one computer.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { json, scratchFile } from "./command.ts";
import { button, downloaded, link, open, openAt, sharedBy, showPanel, textOf } from "./page.ts";

const LAB = "#/snails/lab?rules=two-dice&steps=5";
const TALLY = "Snail,Wins\nSix,8\nSeven,20";
const lab = () => openAt("Our results", LAB);
const races = (page, count) =>
  textOf(page, "figcaption").toMatch(new RegExp(`^Our own ${count} races?$`));
const paste = (page, text) => page.getByLabel(/paste a sheet/).fill(text);
const listed = (page) => expect.poll(() => page.locator(".class-list [type=radio]").count());

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function add(page, text) {
  await paste(page, text);
  await press(page, "Add these results");
}

async function showList(page) {
  if ((await page.locator(".class-list details[open]").count()) === 0)
    await page.locator(".class-list summary").click();
}

async function choose(page, name) {
  await showList(page);
  await page.getByRole("radio", { name }).check();
}

async function linkOf(name, ...winners) {
  const pupil = await lab();
  await press(pupil, ...winners);
  return sharedBy(pupil, name);
}

/** Closes the tab, and opens the entrance in a new one. */
async function reopen(page) {
  const later = await page.context().newPage();
  await later.goto(page.url().replace(/#.*/, ""));
  await page.close();
  return later;
}

test("three classes are all kept, each with its name, its date and its rules", async () => {
  const page = await lab();
  await page.clock.setFixedTime(new Date(2030, 2, 4, 9, 15));
  await add(page, TALLY);
  await showList(page);
  await page.getByLabel("The class's name").fill("<b>7B</b>");
  await button(page, "New class").dblclick();
  await textOf(page, ".news").toBe("Class 2 is open. <b>7B</b> is kept in your list of classes.");
  await press(page, "6", "6", "New class");
  await showPanel(page, "Change the rules");
  await page.getByLabel("Steps for every snail").fill("3");
  await showPanel(page, "Our results");
  await press(page, "8");
  await page.reload();
  await listed(page).toBe(3);
  await choose(page, /<b>7B<\/b> Mar 4, 2030, 9:15.*28 races/);
  await races(page, 28);
  await choose(page, /Class 2/);
  await races(page, 2);
  await choose(page, /Class 3/);
  await races(page, 1);
  await textOf(page, ".rules-in-use").toContain("3 steps");
});

test("Delete says what a class holds, and removes that class alone", async () => {
  const page = await lab();
  await press(page, "6", "New class");
  await add(page, TALLY);
  await showList(page);
  await press(page, "Delete this class");
  await textOf(page, ".asking").toMatch(/Delete Class 2\?.*5 steps\): 28 races from 1 group/s);
  await press(page, "Keep it");
  await races(page, 28);
  await press(page, "Delete this class");
  await button(page, "Delete it").dblclick();
  await textOf(page, ".news").toBe("Class 2 has been deleted.");
  await races(page, 1);
  await press(page, "Delete this class", "Delete it");
  await races(page, 0);
  await press(page, "7");
  await races(page, 1);
});

test("the first class's link is asked about during the second, even after a reload", async () => {
  const owls = await linkOf("Owls", "7", "6");
  const page = await lab();
  await add(page, owls);
  const whole = await sharedBy(page);
  await press(page, "New class");
  await page.goto(whole);
  await page.reload();
  await textOf(page, ".asking").toContain("Owls: These results belong to Class 1, but Class 2 is");
  await races(page, 0);
  await press(page, "Do not add");
  await add(page, owls);
  await button(page, "Add to Class 2").dblclick();
  await races(page, 2);
});

test("a late link from before the class began can go to its own class", async () => {
  const late = await linkOf("Owls", "7", "6");
  const page = await lab();
  await press(page, "5", "New class");
  await add(page, late);
  await textOf(page, ".asking").toContain("before Class 2 began");
  await press(page, "Add to Class 1");
  await textOf(page, ".news").toBe("Class 1: Owls: 2 races added.");
  await add(page, await linkOf("Foxes", "8"));
  await races(page, 1);
  await choose(page, /Class 1/);
  await races(page, 3);
  await add(page, late);
  await textOf(page, ".asking").toContain("in Class 1 already");
  await press(page, "Add them again");
  await races(page, 5);
});

test("a saved CSV is asked about in its own class, in another, and on another computer", async () => {
  const page = await lab();
  await paste(page, "Group,6,7\nOwls,1,2\nFoxes,3,4");
  await press(page, "Yes, that is right", "Add these results");
  const saved = await downloaded(page, "Save as CSV");
  const buffer = Buffer.from(saved);
  await press(page, "Remove Owls", "5");
  await page.locator("[type=file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await textOf(page, ".asking").toContain("in Class 1 already");
  await races(page, 8);
  await press(page, "New class");
  await textOf(page, ".asking").toContain("belong to Class 1, but Class 2 is open");
  await press(page, "Add to Class 2");
  await races(page, 10);
  await press(page, "Undo");
  // A spreadsheet pads the title when it saves the file again.
  await paste(page, saved.replace("\n", `${",".repeat(12)}\n`));
  await press(page, "Open Class 1");
  await races(page, 8);
  const other = await lab();
  await paste(other, saved);
  await textOf(other, ".asking").toContain("not in your list");
});

test("a CSV that 1.2.0 saved, with no mark, is known by its groups", async () => {
  const page = await lab();
  await press(page, "6", "7", "7");
  await paste(page, (await downloaded(page, "Save as CSV")).replace(/.*\n/, ""));
  await textOf(page, ".asking").toContain("in Class 1 already");
});

test.each([
  ["snails", "snails FILE --rules two-dice", "rules=two-dice", '["a","Owls",5,2,6,11]', 13],
  ["race", "race FILE --rules sprint", "rules=sprint", '["a","7",0,2],["b","B",1,3,2,1]', 6],
  ["dice", "dice 6 6 FILE", "a=6&b=6", '["a","Owls",12,2,40,1],["b","Foxes",7,1]', 4],
  ["dice", "dice 6 6 FILE", "a=6&b=6", '["a","Owls",12,2]', 2],
])("the CSV saved from %s reads back by compare", async (game, command, rules, groups, trials) => {
  const page = await open(`#/${game}/lab?${rules}&results=["wins",${groups}]`);
  const saved = await downloaded(page, "Save as CSV");
  expect(saved).toMatch(/^\ufeffSaved from snailfair_[a-z]+\ngroup,/);
  const file = scratchFile("saved.csv", saved);
  expect(json(`compare ${command.replace("FILE", file)}`).trials).toBe(trials);
});

test("a newer link replaces the teacher's correction too, and says so", async () => {
  const pupil = await lab();
  await press(pupil, "7", "7", "7", "6", "6");
  const page = await lab();
  await add(page, await sharedBy(pupil, "Owls"));
  await page.getByLabel("Snail 8, for Owls").fill("1");
  await races(page, 6);
  await press(pupil, "8");
  await add(page, await sharedBy(pupil));
  await textOf(page, ".news").toMatch(/6 races, now 6.*your corrections too/);
  await races(page, 6);
});

test("Undo says what it took back, and Redo outlasts a reload", async () => {
  const page = await lab();
  await add(page, await linkOf("Owls", "7", "6"));
  await press(page, "5", "Undo");
  await textOf(page, ".news").toBe("Undone: Snail 5 was counted for Group 2.");
  await press(page, "Undo");
  await textOf(page, ".news").toBe("Undone: A link was added, with Owls.\n2 races, now 0.");
  await page.reload();
  await press(page, "Redo");
  await textOf(page, ".news").toBe("Redone: A link was added, with Owls.\n0 races, now 2.");
  await press(page, "Redo", "New class", "Undo");
  await textOf(page, ".news").toBe("Class 1 is open. Class 2 is kept in your list of classes.");
  await races(page, 3);
  await press(page, "Redo");
  await races(page, 0);
  await listed(page).toBe(2);
});

test("after the tab is closed, the activity has the class's rules, results and rolls", async () => {
  let page = await lab();
  await add(page, TALLY);
  await link(page, "Play with real dice").click();
  await press(page, "6", "7", "7");
  page = await reopen(page);
  await link(page, "Which snail would you pick?").click();
  await showPanel(page, "Our results");
  await races(page, 28);
  await textOf(page, ".rules-in-use").toContain("5 steps");
  page = await reopen(page);
  await link(page, "Play with real dice").click();
  await textOf(page, ".announcer").toContain("Seven moves. It is on step 2 of 5.");
  await press(page, "Start this race again", "Redo");
  await textOf(page, ".announcer").toContain("Six moves. It is on step 1 of 5.");
});

test("on a phone the class's name leaves the buttons to tap on the screen", async () => {
  const page = await openAt("Our results", LAB, { viewport: { width: 360, height: 640 } });
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await button(page, "12").boundingBox();
  expect(y + height).toBeLessThanOrEqual(640);
});

test("Redo of a winning roll counts its race once", async () => {
  const page = await open("#/snails?rules=two-dice&steps=1&real=1");
  await press(page, "7", "Undo");
  await races(page, 0);
  await button(page, "Redo").dblclick();
  await races(page, 1);
});

test("two tabs have the same class open, and lose none of each other's taps", async () => {
  const page = await lab();
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await showPanel(tab, "Our results");
  await press(page, "6");
  await press(tab, "7", "New class");
  await races(page, 0);
  await press(page, "8");
  await races(tab, 1);
  await choose(tab, /Class 1/);
  await races(page, 2);
});

test("what 1.2.0 stored opens as two classes, once", async () => {
  const { visits } = JSON.parse(readFileSync(new URL("promises/1.2.0.json", import.meta.url)));
  const page = await openAt("Our results", visits[0].link);
  await page.evaluate((local) => void Object.assign(localStorage, local), visits[0].local);
  await page.reload();
  await textOf(page, "figcaption").toBe("Our own 14 rolls");
  await page.reload();
  await listed(page).toBe(2);
  await choose(page, /Class 1/);
  await textOf(page, "figcaption").toBe("Our own 2 rolls");
});
