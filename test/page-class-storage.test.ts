// No result is lost or counted twice, whatever is done off the lesson's path.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, downloaded, link, open, openAt, sharedBy, showPanel, textOf } from "./page.ts";

const LAB = "#/snails/lab?rules=two-dice&steps=1";
const FORM =
  "Timestamp,Group,Winner\n9:01,Owls,Seven\n9:02,Foxes,Six\n9:03,Owls,Seven\n9:04,Foxes,Eight";
const lab = (options) => openAt("Our results", LAB, options);
const races = (page, count) =>
  textOf(page, "figcaption").toMatch(new RegExp(`^Our own ${count} races?$`));
const paste = (page, text) => page.getByLabel(/paste a sheet/).fill(text);

async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

async function add(page, text) {
  await paste(page, text);
  await press(page, "Add these results");
}

async function linkOf(name, ...winners) {
  const pupil = await lab();
  await press(pupil, ...winners);
  return sharedBy(pupil, name);
}

async function openActivity(page) {
  await link(page, "Snail Fair").click();
  await link(page, "Which snail would you pick?").click();
}

test("a link never takes away taps, and only a newer one replaces it", async () => {
  const pupil = await lab();
  await press(pupil, "7", "6");
  const older = await sharedBy(pupil, "Owls");
  await press(pupil, "8");
  const newer = await sharedBy(pupil);
  const page = await lab();
  await add(page, older);
  await press(page, "5", "5", "5");
  await add(page, older);
  await press(page, "Do not add");
  await races(page, 5);
  await add(page, newer);
  await textOf(page, ".news").toBe(
    "Owls: 2 races, now 3. The newer link replaces the group's results.",
  );
  await add(page, older);
  await textOf(page, ".news").toContain("older");
  await races(page, 6);
  await press(pupil, "Undo");
  await add(page, await sharedBy(pupil));
  await textOf(page, ".news").toBe(
    "Owls: 3 races, now 2. The newer link replaces the group's results.",
  );
  await add(pupil, newer);
  await races(pupil, 2);
});

test("Enter after a group's name shares its results", async () => {
  const pupil = await lab();
  await press(pupil, "7", "6", "Share these results");
  await pupil.keyboard.type("Owls\n");
  const page = await lab();
  await add(page, await pupil.locator(".copied").inputValue());
  await races(page, 2);
  await textOf(page, ".news").toContain("Owls");
});

test("choosing the activity again keeps the class, and says when it was entered", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice&steps=5");
  await page.clock.setFixedTime(new Date(2030, 2, 4, 9, 15));
  await add(page, "Snail,Wins\nSix,12\nSeven,20");
  await page.clock.setFixedTime(new Date(2030, 2, 4, 11, 0));
  await openActivity(page);
  await showPanel(page, "Our results");
  await races(page, 32);
  await textOf(page, ".class-list").toMatch(/Mar 4, 2030, 9:15.*New class/s);
});

test("a form with a late answer replaces the same form without it", async () => {
  const page = await lab();
  await add(page, FORM);
  await add(page, `${FORM}\n9:09,Owls,Five`);
  await textOf(page, ".news").toContain("4 races, now 5");
  await add(page, FORM);
  await races(page, 5);
  await paste(page, FORM);
  await press(page, "Count both sheets");
  await races(page, 9);
  await press(page, "Undo", "Undo");
  await races(page, 4);
});

test("a link opened in a new tab reaches the class, which outlasts both tabs", async () => {
  const page = await lab();
  await press(page, "5");
  const tab = await page.context().newPage();
  await tab.goto(await linkOf("Owls", "7", "6"));
  await races(tab, 3);
  await races(page, 3);
  await press(page, "5");
  await races(tab, 4);
  const address = page.url();
  await Promise.all([page.close(), tab.close()]);
  const later = await page.context().newPage();
  await later.goto(address);
  await showPanel(later, "Our results");
  await races(later, 4);
});

test('"Open a link" keeps the simulated trials', async () => {
  const page = await open(`${LAB}&seed=a&trials=100`);
  await textOf(page).toContain("Who won, in 100 races");
  await page.getByLabel("Open a link").fill(await linkOf("Owls", "7"));
  await press(page, "Open");
  await races(page, 1);
  await showPanel(page, "Guess and run");
  await textOf(page).toContain("Who won, in 100 races");
  expect(page.url()).toContain("seed=a");
});

test("undoing a roll takes back its own race alone, and a new class starts a new race", async () => {
  const page = await open("#/snails?rules=two-dice&steps=1&real=1");
  await press(page, "7", "Next race", "7");
  await link(page, "Odds lab").click();
  await showPanel(page, "Our results");
  await press(page, "Undo");
  await link(page, "Play the game").click();
  await press(page, "Undo");
  await races(page, 1);
  await press(page, "6");
  await page.reload();
  await races(page, 2);
  await press(page, "New class");
  await textOf(page, ".announcer").toBe("Roll two dice, and add them.");
  await races(page, 0);
  await page.locator(".class-list summary").click();
  await page.getByRole("radio", { name: /Class 1/ }).check();
  await races(page, 2);
});

test("a double click removes one group, and two of one name are saved apart", async () => {
  const page = await lab();
  for (const winner of ["6", "7"]) await add(page, await linkOf("Owls", winner));
  expect(await downloaded(page, "Save as CSV")).toMatch(
    /Owls,0,0,0,0,0,1,0.*\s+Owls \(2\),0,0,0,0,0,0,1/,
  );
  await button(page, "Remove Owls").first().dblclick({ delay: 60 });
  await races(page, 1);
});

test("on a phone a tap shows its count at once, and typing is one step for Undo", async () => {
  const page = await lab({ viewport: { width: 360, height: 640 }, hasTouch: true });
  for (const name of ["7", "7", "6"]) await button(page, name).tap();
  expect(await button(page, "7").getAttribute("data-count")).toBe("2");
  const { y, height } = await page.getByText("3 races in all").boundingBox();
  expect(y + height).toBeLessThan(640);
  await press(page, "Add a group");
  await page.getByLabel("Snail 7, for Group 2").pressSequentially("125");
  await textOf(page, "tfoot").toMatch(/^Total(\s+0){5}\s+1\s+127(\s+0){5}\s+128/);
  await press(page, "Undo");
  await races(page, 3);
});

test("a sheet is shown with its roles and its counts before it is added", async () => {
  const page = await lab();
  await paste(page, "Snail,Wins\nSix,2\nSeven,3\nTotal,5");
  await textOf(page, ".comes-to").toContain("5 races from 1 group: Six 2, Seven 3.");
  expect(await page.getByLabel("What column B holds").inputValue()).toBe("count");
  await races(page, 0);
  await button(page, "Add these results").dblclick();
  await races(page, 5);
});

// The page of release 1.1.0 wrote these: a tap, a sheet of 10, a link of 2 and a race with real dice.
const OLD = JSON.parse(readFileSync(new URL("kept-by-1.1.0.json", import.meta.url), "utf8"));

test("what 1.1.0 stored opens whole and once, with its Undo", async () => {
  // What an init script stores for a file, Chromium sometimes drops at the next reload.
  const page = await open(OLD.link);
  await page.evaluate((session) => void Object.assign(sessionStorage, session), OLD.session);
  await page.reload();
  await races(page, 14);
  await page.reload();
  await textOf(page, "tfoot").toMatch(/^Total(\s+0){4}\s+1\s+5\s+7\s+0\s+1(\s+0){3}\s+14/);
  const names = await page
    .getByLabel("The group's name")
    .evaluateAll((all) => all.map(({ value }) => value));
  expect(names).toEqual(["Group 1", "Owls", "Foxes", "Group 1", "Real dice"]);
  await add(page, OLD.two);
  await races(page, 14);
  await press(page, "Undo", "Undo");
  await races(page, 11);
  await page.goto(page.url().replace(/#.*/, "#/dice/lab?a=6&b=6"));
  await showPanel(page, "Our results");
  expect(await page.getByLabel(/each game took/).inputValue()).toBe("10 12 50");
});

test("links from 1.1.0 open whole, and the longer one stands", async () => {
  const page = await open(OLD.two);
  await races(page, 2);
  await add(page, OLD.three);
  await add(page, OLD.two);
  await textOf(page, ".news").toContain("may be older");
  await races(page, 3);
});

test("a browser that keeps nothing still counts, and says so", async () => {
  const before = (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new Error("Full");
      };
    });
  const page = await lab({ before });
  await press(page, "6", "6");
  await races(page, 2);
  await textOf(page).toContain("will not keep results");
});
