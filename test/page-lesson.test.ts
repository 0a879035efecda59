// "Which snail would you pick?", as a teacher with ten minutes meets it.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratch, snailfair } from "./command.ts";
import { read, rowsUnder } from "./manual.ts";
import { button, link, open, openAt, showPanel, textOf } from "./page.ts";

async function lesson(options) {
  const page = await open("#/", options);
  await link(page, "Which snail would you pick?").click();
  return page;
}

const count = (page, selector) => expect.poll(() => page.locator(selector).count());

test("it opens with its rule and its snails on the screen, and with no answer", async () => {
  const page = await lesson();
  await page.reload();
  await textOf(page, ".rules-in-use").toContain("12 snails, 5 steps");
  await textOf(page, ".rule").toContain("The total of two dice says which snail");
  await count(page, ".lanes .crawler").toBe(12);
  const { y, height } = await page.locator(".track").boundingBox();
  expect(y + height).toBeLessThanOrEqual(768);
  await count(page, "figure").toBe(0);
  await link(page, "Snail Fair").click();
  await link(page, "Play with real dice").click();
  await textOf(page, ".lanes .steps").toBe("0/5");
});

test("with no guess, the chart follows the first winner and not the favourite", async () => {
  const page = await open("#/snails/lab?rules=two-dice&steps=1&seed=demo");
  await button(page, "Run 1").click();
  await textOf(page, ".run-news").toMatch(/Snail \d+/);
  const [, winner] = /Snail (\d+)/.exec(await page.locator(".run-news").innerText());
  expect(winner).not.toBe("7");
  await button(page, "Run 1,000").click();
  await textOf(page, ".so-far").toContain("1,001");
  expect(await page.getByRole("combobox", { name: "Follow" }).inputValue()).toBe(winner);
});

test("a total lights its cells, and their count waits for Reveal", async () => {
  const page = await lesson();
  const lit = () => expect.poll(() => page.locator("[data-lit=true]").allInnerTexts());
  await showPanel(page, "Why?");
  await page.locator(".dice-grid td", { hasText: "7" }).first().dblclick();
  await lit().toEqual(Array(6).fill("7"));
  await textOf(page).not.toContain("/36");
  await button(page, "Reveal").click();
  await textOf(page).toContain("moves on 6/36 (16.7%) of turns");
  await page.getByLabel("Light up").selectOption("4");
  await lit().toEqual(["4", "4", "4"]);
  await textOf(page).toContain("3/36 (8.3%)");
});

test("the guide's figures are those of the answers and of Make it fair", async () => {
  const guide = rowsUnder(read("docs/teachers.md"), "Wins then");
  expect(guide).toHaveLength(6);
  const page = await lesson();
  await button(page, "Lesson plan").click();
  await page.getByLabel(/teacher's answers/).check();
  for (const [snails, moves, wins, steps] of guide) {
    const row = page.locator(".paper:last-child tbody tr").nth(Number.parseInt(snails, 10) - 1);
    await expect.poll(() => row.innerText()).toContain(`\t${wins}\t`);
    await expect.poll(() => row.innerText()).toContain(`\t${moves}\t${steps}`);
  }
  await showPanel(page, "Change the rules");
  await button(page, "Reveal").click();
  await button(page, "Make it fair").click();
  await textOf(page, ".evenness").toMatch(/at most 20 steps.*1.63 points/);
  await expect
    .poll(async () => (await page.locator("td.wins").allInnerTexts()).slice(1, 7))
    .toEqual(guide.map((row) => row.at(-1)));
});

test("Make it fair does not lengthen a race that is fair already", async () => {
  const page = await openAt("Change the rules", "#/snails/lab");
  await button(page, "Make it fair").click();
  await textOf(page, ".evenness").toMatch(/at most 10 steps.*exactly even/);
});

test("Print waits for the answers, and prints once, with the plan", async () => {
  const page = await lesson();
  await button(page, "Lesson plan").click();
  await textOf(page, ".plan").toMatch(/ages 11 to 14, in 50 minutes.*Aim/s);
  await page.evaluate(async () => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll(".paper").length);
    document.querySelectorAll(".lab [type=checkbox]")[1].click();
    document.querySelector(".lab button.main").click();
    await new Promise(requestAnimationFrame);
    document.querySelector(".lab button.main").click();
  });
  await expect.poll(() => page.evaluate(() => window.printed)).toEqual([3]);
  await page.getByLabel("With the lesson plan").uncheck();
  await count(page, ".plan").toBe(0);
});

test("a mended table says that it is not in use, until it is", async () => {
  const page = await openAt("Change the rules", "#/snails/lab");
  const box = page.getByLabel(/paste a table/);
  await box.fill("snail,chance,steps\nA,50%,many\nB,50%,3");
  await button(page, "Use this table").click();
  await box.fill("snail,chance,steps\nA,50%,3\nB,50%,3");
  await textOf(page).toContain("not in use yet");
  await page.reload();
  await textOf(page).toContain("not in use yet");
  await button(page, "Use this table").click();
  await textOf(page).not.toContain("not in use yet");
  await page.reload();
  await textOf(page, ".rules-in-use").toContain("2 snails");
  await textOf(page).not.toContain("not in use yet");
});

test("a classroom screen has no command until asked, and no other activity", async () => {
  const page = await open("#/snails?rules=two-dice&real=1");
  const elsewhere = /terminal|snailfair|--rules|Roll a die/;
  await textOf(page).not.toMatch(elsewhere);
  for (const game of ["race", "dice", "snails"]) {
    await page.goto(page.url().replace(/#.*/, `#/${game}/lab`));
    await textOf(page).not.toMatch(elsewhere);
  }
  await showPanel(page, "Change the rules");
  await page.getByLabel(/paste a table/).fill("Snail,Wins\nSpeedy,4\nZippy,6");
  await button(page, "Use this table").click();
  await textOf(page, "#editor").toContain('It belongs under "Our results"');
  await showPanel(page, "Our results");
  await page.getByLabel(/paste a sheet/).fill("snail,chance,steps\nA,25%,3\nB,75%,3");
  await textOf(page).toContain('It belongs under "Change the rules"');
  await page.getByText("The seed", { exact: true }).click();
  await page.getByText("Do this in a terminal").click();
  await textOf(page, "code").toContain("snailfair simulate snails");
});

test("afterwards the stall says why it has no purse, and has the way back", async () => {
  const page = await lesson();
  await link(page, "Snail Fair").click();
  await page.locator(".booths a").first().click();
  await page.reload();
  await textOf(page).toContain('because "Guessing only" is on');
  await button(page, "Switch to the full game").click();
  await page.reload();
  await textOf(page).toContain("Your purse");
});

test("a copy that was saved with betting off offers no way back", async () => {
  snailfair("web --out school.html --no-betting");
  const address = pathToFileURL(join(scratch, "school.html")).href;
  const page = await open("#/snails", { address });
  await textOf(page).toContain("Right guesses");
  await textOf(page).not.toMatch(/Guessing only|full game/);
});

test.each(["es", "fr", "de"])("in %s the editor shows each move's name whole", async (code) => {
  const page = await open(`#/race/lab?lang=${code}`, { viewport: { width: 1024, height: 768 } });
  await page.locator(".lab > .choices input").nth(4).check();
  await count(page, ".editor tbody tr").toBe(8);
  const cutOff = (cells) =>
    cells.filter((cell) => cell.scrollWidth > cell.clientWidth).map((cell) => cell.value);
  expect(await page.locator(".editor input").evaluateAll(cutOff)).toEqual([]);
});
