// `snailfair review` in a real browser, and `snailfair export`, on a class that `mark` has marked.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { hostname } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { unzipSync } from "fflate";
import { beforeAll, expect, test } from "vitest";
import { json, refusal, scratch, scratchFile, snailfair, start } from "./command.ts";
import { folderOf, mark, race, read, rowsIn } from "./js-class.ts";
import { button, downloaded, open, textOf } from "./page.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const SHORT_HOP = { hare: "[0, 0, 8, 8, -12, 1, 1, 1, -2, -2]" };
const ASKS = `process.stdout.write("Ready? (y/n) ");
const typed = Buffer.alloc(9);
require("node:fs").readSync(0, typed);
if (typed[0] !== 121) process.exit();
console.log();
`;

beforeAll(() => {
  const files = {
    "ann_11_501_race.js": race(),
    "bob_12_502_race.js": `// ${MARKUP}\n${race(SHORT_HOP)}`,
    "bob_12_503_readme.txt": `Read me ${MARKUP}`,
    "cat_13_504_race.js": race(SHORT_HOP),
    "dev_14_505_race.js": ASKS + race(),
    "<b>eve_15_506_race.js": `console.log("${MARKUP}"); throw new Error("${MARKUP}");`,
  };
  json(mark(folderOf("class", files), "marked"));
});

let copies = 0;
function copy() {
  const out = `marks-${++copies}`;
  cpSync(join(scratch, "marked"), join(scratch, out), { recursive: true });
  return out;
}

async function review(hash = "", out = copy()) {
  const server = start(`review ${out} --no-open --unconfined`);
  await expect.poll(() => server.out).toMatch(/http:\S+\/\n/);
  const [address] = /http:\S+/.exec(server.out);
  const page = await open(hash, { address });
  await page.locator(".roll, .scores").waitFor();
  const row = (name) => rowsIn(out).find(({ student }) => student === name);
  return { server, address, page, out, row: (name) => expect.poll(() => row(name)) };
}

const field = (page, name) => page.getByRole("textbox", { name: `Points for ${name}` });

/** Enter is ignored for a moment after a student comes up. */
async function settle(page, next) {
  await page.waitForTimeout(350);
  await page.keyboard.press("Enter");
  await textOf(page, "h1").toMatch(next);
}

test("a class is settled by keyboard alone, and each decision is in the folder at once", async () => {
  const { page, out, row } = await review();
  await textOf(page, ".progress").toMatch(/1 of 5 marks are settled/);
  await settle(page, "<b>eve (15)");
  await page.keyboard.press("z");
  await expect.poll(() => field(page, "drawing").inputValue()).toBe("0");
  await page.keyboard.press("c");
  await page.keyboard.type(`=See me ${MARKUP}\n`);
  await settle(page, "bob");
  await row("<b>eve").toMatchObject({ score: "0", settled: "true", comment: `'=See me ${MARKUP}` });
  expect(read(out, "b-eve-15", "feedback.html")).toContain("=See me &#60;img");
  await textOf(page, ".readme").toBe(`Read me ${MARKUP}`);
  await textOf(page, ".token-comment").toBe(`// ${MARKUP}`);
  expect(await page.locator(".printed .text mark").count()).toBeGreaterThan(0);
  await settle(page, "cat");
  await row("bob").toMatchObject({ score: "15", settled: "true" });
  await page.reload();
  await page.locator(".scores").waitFor();
  await page.keyboard.press("u");
  await textOf(page, "h1").toMatch("bob");
  await row("bob").toMatchObject({ score: "15", settled: "false" });
  expect(await page.locator("img").count()).toBe(0);
});

test("a second Enter does not settle the next student unseen", async () => {
  const { page, row } = await review("#student=bob-12");
  await page.evaluate(() => {
    const enter = () =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    new MutationObserver(enter).observe(document.querySelector("title"), { childList: true });
  });
  await settle(page, "cat");
  await page.keyboard.press("c");
  await page.keyboard.type("Seen\n");
  await row("cat").toMatchObject({ comment: "Seen", settled: "false" });
});

test("those who share a fault are decided at once, and that is undone at once", async () => {
  const { page, row } = await review();
  await page.getByRole("link", { name: "2 students, 2 to settle" }).click();
  await field(page, "moves").fill("4");
  await page.getByRole("textbox", { name: "A comment to add" }).fill("A typing mistake.");
  await page.getByRole("link", { name: "See their work" }).first().click();
  await page.locator(".scores").waitFor();
  await page.goBack();
  await button(page, "Decide for 2 students").click();
  for (const name of ["bob", "cat"])
    await row(name).toMatchObject({ score: "19", settled: "true", comment: "A typing mistake." });
  await button(page, /^Undo/).click();
  for (const name of ["bob", "cat"])
    await row(name).toMatchObject({ score: "15", settled: "false", comment: "" });
});

test("a misread student is marked again from the page, and `mark` keeps to that", async () => {
  const { page, out, row } = await review("#student=dev-14");
  await page.getByText("Was it misread?").click();
  await page.getByLabel("marks or labels").fill("T");
  await button(page, "Mark again").click();
  await textOf(page, ".misread .reason").toMatch(/Give 2 marks or labels/);
  await page.getByLabel("marks or labels").fill("T,H");
  await page.getByLabel("Answers to type").fill("y");
  await button(page, "Mark again").click();
  await expect
    .poll(() => page.locator(".scores h2").innerText(), { timeout: 120_000 })
    .toBe("20 of 20");
  await row("dev").toMatchObject({ score: "20", settled: "true" });
  const [again] = json(`${mark("class/dev_14_505_race.js", out)} --one`).students;
  expect(again.score).toBe(20);
});

test("criteria are added and changed on the page, with nothing run again", async () => {
  const { page, row } = await review();
  await page.getByLabel("One to mark by hand").fill("Style");
  await button(page, "Add").click();
  await page.getByLabel("What style is worth").fill("2");
  await page.getByLabel("What moves is worth").fill("10");
  await page.keyboard.press("Enter");
  await row("bob").toMatchObject({ score: "", most: "27", style: "", status: "marked" });
  await page.getByRole("link", { name: "ann (11)" }).click();
  await page.locator(".scores").waitFor();
  await page.keyboard.type("1.5\n");
  await row("ann").toMatchObject({ style: "1.5", settled: "false" });
  // After a click on Undo, Enter must not press it again.
  await button(page, /^Undo/).click();
  await row("ann").toMatchObject({ style: "" });
  await page.keyboard.press("f");
  await settle(page, "bob");
  await row("ann").toMatchObject({ score: "27", moves: "10", style: "2", settled: "true" });
});

test("a mistyped number is explained, and nothing is settled over it", async () => {
  const { page, row } = await review("#student=bob-12");
  await field(page, "moves").fill("four");
  await button(page, /^Settle/).click();
  await textOf(page, ".worths .reason").toMatch(/Give a number of points/);
  await expect
    .poll(() => field(page, "moves").evaluate((input) => input === document.activeElement))
    .toBe(true);
  await row("bob").toMatchObject({ settled: "false" });
});

test("a second tab cannot overwrite a decision that it has not seen", async () => {
  const { page, address, row } = await review("#student=bob-12");
  const other = await open("#student=bob-12", { address });
  await other.getByLabel("A comment for").fill("Second");
  await page.getByLabel("A comment for").fill("First");
  await page.keyboard.press("Enter");
  await row("bob").toMatchObject({ comment: "First" });
  await other.keyboard.press("Enter");
  await textOf(other, ".trouble").toMatch(/Not saved\. bob \(12\) has been changed in another tab/);
  await textOf(other, ".scores").toMatch(/What is saved is: First/);
  expect(await other.getByLabel("A comment for").inputValue()).toBe("Second");
  await row("bob").toMatchObject({ comment: "First" });
});

test("while `mark` holds the folder, a decision is refused aloud, and can be made afterwards", async () => {
  const { page, out, row } = await review("#student=bob-12");
  const lock = join(scratch, out, ".snailfair-lock");
  writeFileSync(lock, `${process.pid} ${hostname()}`);
  await button(page, /^Settle/).click();
  await textOf(page, ".trouble").toMatch(/Not saved.*Marking is already going on/);
  rmSync(lock);
  await button(page, /^Settle/).click();
  await row("bob").toMatchObject({ settled: "true" });
});

test("a review that has stopped says so, and shows nothing as settled", async () => {
  const { page, server } = await review("#student=bob-12");
  // The failed request is the point of this test, and would be counted as a fault.
  page.removeAllListeners("console");
  server.child.kill();
  await server.ended;
  await button(page, /^Settle/).click();
  await textOf(page, ".trouble").toMatch(/Not saved\. The review has been stopped/);
  await textOf(page, ".scores .tag").toBe("proposed");
});

test("marking again keeps decisions, and flags one whose work is new", async () => {
  const { page, out, row } = await review("#student=bob-12");
  await field(page, "moves").fill("3");
  await button(page, /^Settle/).click();
  await textOf(page, "h1").toMatch("cat");
  await settle(page, "dev");
  const files = {
    "bob_12_602_race-1.js": race(),
    "cat_13_604_race-1.js": read("class", "cat_13_504_race.js"),
  };
  json(mark(folderOf("again", files), out));
  await row("cat").toMatchObject({ score: "15", settled: "true" });
  await row("bob").toMatchObject({
    score: "18",
    settled: "false",
    note: expect.stringMatching(/on other work/),
  });
  await page.keyboard.press("k");
  await page.keyboard.press("k");
  await button(page, "Take the new proposal").click();
  await row("bob").toMatchObject({ score: "20", settled: "true" });
});

test("only a request with the secret and our own Host is answered", async () => {
  const { address } = await review();
  const status = (url, headers = {}) =>
    new Promise((resolve) =>
      request(url, { method: "POST", headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end('{"given":[""]}'),
    );
  expect(await status(`${address}news`)).toBe(200);
  expect(await status(`${address}news`, { Host: "example.org" })).toBe(403);
  expect(await status(new URL("/news", address))).toBe(403);
  expect(await status(address.replace(/.\/$/, "x/news"))).toBe(403);
  expect(await status(`${address}refresh`)).toBe(404);
});

test("each view passes axe, and one student fits a laptop's screen", async () => {
  const { page } = await review();
  const faults = async () =>
    (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    );
  expect(await faults()).toEqual([]);
  await page.getByRole("link", { name: "2 students" }).click();
  expect(await faults()).toEqual([]);
  await page.getByRole("link", { name: "See their work" }).first().click();
  await page.locator(".printed .text mark").first().waitFor();
  await page.getByText("Was it misread?").click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await faults()).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(768);
});

const gradebook = (ann = "", bob = "") =>
  `Student,ID,SIS User ID,Lab 5 (7)\r\nPoints Possible,,,20\r\nAnn,11,0071,${ann}\r\nBob,12,0072,${bob}\r\n`;

test("the page fills in the gradebook, and saves the feedback", async () => {
  const { page } = await review();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page
      .locator("input[type=file]")
      .setInputFiles(join(scratch, scratchFile("book.csv", gradebook()))),
  ]);
  expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual([
    "book-filled.csv",
    gradebook("20"),
  ]);
  await textOf(page, ".report").toMatch(/bob \(12\) is left out: their mark is not settled/);
  expect(await downloaded(page, "Save the zip of feedback")).toContain("ann_11_501_feedback.html");
});

test("export writes settled marks, lists the rest, and never touches its input", () => {
  const book = scratchFile("grades.csv", gradebook("3"));
  const { out, err } = snailfair(`export marked --gradebook ${book} --out filled.csv`);
  expect(read("filled.csv")).toBe(gradebook("20"));
  expect(out).toMatch(/^1 of 5 marks filled in/);
  expect(err).toMatch(/ann \(11\) had "3", which is replaced by 20/);
  expect(err).toMatch(/cat \(13\) is left out: they are not in the gradebook/);
  snailfair(`export marked --gradebook ${book} --out filled.csv --proposed`);
  expect([read("filled.csv"), read("filled.csv.1.bak")]).toEqual([
    gradebook("20", "15"),
    gradebook("20"),
  ]);
  expect(refusal(`export marked --gradebook ${book} --out ./${book}`)).toMatch(
    /This command reads that file/,
  );
  expect(refusal(`export marked --gradebook ${book} --out marked/marks.csv`)).toMatch(
    /is not this gradebook/,
  );
  expect(refusal("export marked --gradebook marked/marks.csv --out x.csv")).toMatch(
    /does not have the columns/,
  );
  expect(refusal("export class --feedback --out x.zip")).toMatch(/There are no marks there/);
  expect([read(book), existsSync(join(scratch, "x.csv"))]).toEqual([gradebook("3"), false]);
});

test.for([
  ["Ann Lee_345_assignsubmission_file_race.js", "Ann Lee_345_assignsubmission_file/feedback.html"],
  ["team_2_4567_89012_race.js", "team2_4567_89012_feedback.html"],
  ["ann.js", "ann.html"],
])("the feedback for %s goes back as %s", ([file, name]) => {
  const out = `one-${++copies}`;
  json(
    `${mark("PATH", out)} --one`
      .split(" ")
      .map((word) => (word === "PATH" ? scratchFile(file, race()) : word)),
  );
  expect(snailfair(`export ${out} --feedback --out ${out}.zip`).code).toBe(0);
  const zip = unzipSync(readFileSync(join(scratch, `${out}.zip`)));
  expect(Object.keys(zip)).toEqual([name]);
  expect(`${Buffer.from(zip[name])}`).toContain("20 out of 20");
});

test("a folder from 1.2.0 can be reviewed, and keeps its other marks", async () => {
  cpSync(join(import.meta.dirname, "promises/marks-1.2.0/class"), join(scratch, "old"), {
    recursive: true,
  });
  const before = rowsIn("old")
    .map(({ score }) => score)
    .sort();
  const { page, row } = await review("#student=hop-12", "old");
  await button(page, /^Settle/).click();
  await row("hop").toMatchObject({ settled: "true" });
  expect(
    rowsIn("old")
      .map(({ score }) => score)
      .sort(),
  ).toEqual(before);
});

test("feedback stays in the language that it was marked in", async () => {
  json(`${mark("class/cat_13_504_race.js", "spanish")} --one --lang es`);
  const { page, row } = await review("#student=cat-13", "spanish");
  await button(page, /^Settle/).click();
  await row("cat").toMatchObject({ settled: "true" });
  expect(read("spanish", "cat-13", "feedback.html")).toContain("Comentarios para cat");
});

test("a folder from 1.3.0 opens with its decisions, and is marked again from the files that it kept", async () => {
  cpSync(join(import.meta.dirname, "promises/marks-1.3.0"), join(scratch, "kept"), {
    recursive: true,
  });
  const { page, row } = await review("#student=hop-12", "kept");
  await textOf(page, ".scores h2").toBe("19.5 of 22");
  await textOf(page, ".scores .tag").toBe("settled");
  await textOf(page, ".source .text").toContain("const hare");
  await page.getByText("Was it misread?").click();
  await button(page, "Mark again").click();
  await expect
    .poll(() => page.locator(".news p").innerText(), { timeout: 120_000 })
    .toMatch(/marked again/);
  await row("hop").toMatchObject({ moves: "3", style: "1.5", comment: "A typing mistake." });
});
