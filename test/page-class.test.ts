// The lesson, from end to end.
import { expect, test } from "vitest";
import { json, refusal, scratchFile, snailfair } from "./command.ts";
import { button, downloaded, link, open, openAt, sharedBy, showPanel, textOf } from "./page.ts";

const TALLY = "Snail,Frequency\n5,2\n6,7\n7,11\n8,6\n9,4\nTotal,30";
const box = (page) => page.getByLabel(/paste a sheet/);
const ours = (page) => textOf(page, "figcaption");

async function add(page, text) {
  await box(page).fill(text);
  await button(page, "Add these results").click();
}

test("a class predicts, rolls, pools, compares and makes the race fair", async () => {
  const page = await open("#/");
  await link(page, "Which snail would you pick?").click();
  expect(await page.getByLabel("Guessing only").isChecked()).toBe(true);
  await showPanel(page, "Change the rules");
  await page.getByLabel("Steps for every snail").fill("2");
  await showPanel(page, "Our results");
  await link(page, "Play with real dice").first().click();
  for (const name of ["6", "6", "Undo", "7"]) await button(page, name).click();
  await page.getByLabel("Or type the roll").fill("3 4");
  await page.keyboard.press("Enter");
  await textOf(page, ".announcer").toContain("Snail 7 wins");

  await link(page, "Odds lab").click();
  await showPanel(page, "Change the rules");
  await page.getByLabel(/paste a table/).fill(TALLY);
  await button(page, "Use this table").click();
  await button(page, /Take it to/).click();
  await button(page, "Add these results").click();
  await page.reload();
  await ours(page).toBe("Our own 31 races");
  await button(page, "Reveal").click();
  const saved = scratchFile("ours.csv", await downloaded(page, "Save as CSV"));
  const printed = snailfair(`compare snails ${saved} --rules two-dice --steps 2`).out;
  await textOf(page).toContain(printed.trim().split("\n").at(-1));
  await button(page, "Undo").click();
  await ours(page).toBe("Our own 1 race");

  await showPanel(page, "Change the rules");
  await page.getByLabel("Steps for every snail").fill("10");
  await button(page, "Make it fair").click();
  await textOf(page, ".evenness").toMatch(/best found.*1.63 points/);
});

test("a group's link is added once, and only under the same rules", async () => {
  const phone = await openAt("Our results", "#/snails/lab?rules=two-dice", {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  for (const name of ["7", "7", "6"]) await button(phone, name).tap();
  const shared = await sharedBy(phone, "Owls");
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  await add(page, shared);
  await add(page, shared);
  await textOf(page).toContain("count once");
  await page.goto(shared);
  await ours(page).toBe("Our own 3 races");
  const other = await openAt("Our results", "#/snails/lab?rules=two-dice&steps=3");
  await add(other, shared);
  await textOf(other).toContain("for other rules");
  await ours(other).toBe("Our own 0 races");
});

test("another seed keeps the results, and Undo goes back from a new class", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  await add(page, TALLY);
  await page.getByText("The seed", { exact: true }).click();
  await button(page, "Use this seed").click();
  await showPanel(page, "Our results");
  await ours(page).toBe("Our own 30 races");
  await link(page, "Snail Fair").click();
  await link(page, "Which snail would you pick?").click();
  await showPanel(page, "Our results");
  await button(page, "New class").click();
  await ours(page).toBe("Our own 0 races");
  await button(page, "Undo").click();
  await ours(page).toBe("Our own 30 races");
});

test("of several sheets dropped at once, each is added or refused by name", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  await box(page).evaluate((target) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of [
      ["a.csv", "Snail,Wins\n7,2"],
      ["b.csv", "Snail,Wins\nSevn,1\nSix,2"],
      ["c.csv", "Snail,Wins\n6,3"],
    ])
      dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await textOf(page).toContain("a.csv, the first of 3");
  await button(page, "Add these results").click();
  await textOf(page).toMatch(/b\.csv.*"Sevn": This matches nobody/s);
  await button(page, "Discard").click();
  await button(page, "Add these results").click();
  await ours(page).toBe("Our own 5 races");
});

test("other dice hide the chances until the grid has been counted", async () => {
  const page = await openAt("Change the rules", "#/snails/lab");
  await button(page, "Reveal").click();
  await page.getByLabel("Dice").selectOption("higher");
  await textOf(page).toContain("Count the grid");
  expect(await page.locator(".dice-grid td", { hasText: "6" }).count()).toBe(11);
  expect(await page.locator("#editor").innerText()).not.toMatch(/%|\/36/);
  await link(page, "Play the game").click();
  await button(page, "Just watch, no bet").click();
  await textOf(page, ".rolled").toMatch(/\d or \d = \d/);
});

test.each(["A4", "Letter"])(
  "the plan, the worksheet and its answers are a page each on %s",
  async (format) => {
    const page = await openAt("Worksheet", "#/snails/lab?rules=two-dice");
    await page.getByLabel(/teacher's answers/).check();
    await textOf(page).toMatch(/7\s+41.5%\s+12.4\s+6\/36 \(16.7%\)\s+20/);
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(
      3,
    );
  },
);

test("the command line compares and handicaps", () => {
  const file = scratchFile("tally.csv", TALLY);
  const other = scratchFile("other-tally.csv", TALLY);
  const pooled = json(`compare snails ${file} ${other} --rules two-dice`);
  expect(pooled.trials).toBe(60);
  expect(pooled.racers[6]).toMatchObject({
    name: "Seven",
    count: 22,
    expected: expect.closeTo(24.9, 1),
  });
  expect(json(`compare dice 6 6 ${scratchFile("games.txt", "10\n50\n")}`)).toMatchObject({
    meanTurns: 30,
    surprising: false,
  });
  expect(refusal(`odds snails --rules ${file}`)).toContain("snailfair compare");
  const fair = scratchFile("fair.csv", snailfair("handicap --rules two-dice").out);
  expect(refusal(`compare snails ${fair}`)).toContain("--rules");
  expect(json(`odds snails --rules ${fair}`).rules.racers[6].steps).toBe(7);
});

test("a file opened in the wrong place is carried to the right one", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice");
  const choose = (name, text) =>
    page
      .locator("[type=file]")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
  const rules = "snail,chance,steps\nAda,25%,3\nBo,75%,3";
  await choose("rules.csv", rules);
  await button(page, /Take it to/).click();
  await expect.poll(() => page.getByLabel(/paste a table/).inputValue()).toBe(rules);
  await choose("tally.csv", TALLY);
  await button(page, /Take it to/).click();
  await button(page, "Add these results").click();
  await ours(page).toBe("Our own 30 races");
});

test("results under other rules are pointed to, and cleared for the next class too", async () => {
  const page = await openAt("Our results", "#/snails/lab?rules=two-dice&steps=5");
  await add(page, TALLY);
  await add(page, TALLY);
  await textOf(page).toContain("count once");
  await showPanel(page, "Change the rules");
  await page.getByLabel("Most steps").fill("10");
  await button(page, "Make it fair").click();
  await textOf(page, ".evenness").toContain("3.14 points");
  await showPanel(page, "Our results");
  await button(page, "Go back to those rules").click();
  await ours(page).toBe("Our own 30 races");

  await link(page, "Snail Fair").click();
  await link(page, "Which snail would you pick?").click();
  await showPanel(page, "Change the rules");
  await page.getByLabel("Steps for every snail").fill("10");
  await showPanel(page, "Our results");
  await button(page, "7").click();
  await button(page, "New class").click();
  await showPanel(page, "Change the rules");
  await page.getByLabel("Steps for every snail").fill("5");
  await button(page, "Undo").click();
  await textOf(page, ".rules-in-use").toContain("10 steps");
  await page.getByLabel("Steps for every snail").fill("5");
  await showPanel(page, "Our results");
  await ours(page).toBe("Our own 0 races");
});

test("two groups' races with real dice add up", async () => {
  const teacher = await openAt("Our results", "#/snails/lab?rules=two-dice&steps=1");
  for (const roll of ["6", "7"]) {
    const group = await open("#/snails?rules=two-dice&steps=1&real=1");
    await button(group, roll).click();
    await link(group, "Odds lab").click();
    await showPanel(group, "Our results");
    await add(teacher, await sharedBy(group, "Owls"));
  }
  await ours(teacher).toBe("Our own 2 races");
});

test("a group's link under other rules says so, and Back finds the lesson as it was", async () => {
  const group = await openAt("Our results", "#/snails/lab?rules=two-dice");
  await button(group, "7").click();
  const shared = await sharedBy(group, "Owls");
  const page = await open("#/snails/lab?rules=two-dice&steps=5&seed=a");
  await page.getByLabel(/In how many/).fill("20");
  await page.goto(shared);
  await textOf(page, ".news").toMatch(
    /other rules: two-dice \(12 snails, 10 steps\).*Owls: 1 race/s,
  );
  await page.goBack();
  await expect.poll(() => page.getByLabel(/In how many/).inputValue()).toBe("20");
});
