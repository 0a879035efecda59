// `mark race --window`, with the real probe, Xvfb and the sandbox. A model wrote the programs.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { onPath } from "../../scripts/browser.js";
import { root } from "../../scripts/tools.js";
import { json, scratch, snailfair, start } from "../command.ts";
import { button, open, textOf } from "../page.ts";
import { failsOf, folderOf, mark } from "./marking.ts";

const CLASS = join(root, "test/class/window");
const RIGHT = readFileSync(join(CLASS, "timer/Race.java"), "utf8");

function changed(...pairs) {
  return pairs.reduce((source, [from, to]) => {
    expect(source).toContain(from);
    return source.replace(from, to);
  }, RIGHT);
}

const openOf = ({ criteria }) =>
  criteria.filter(({ verdict }) => verdict === "untested").map(({ name }) => name);

let students = {};
beforeAll(() => {
  const others = folderOf("others", {
    "faulty/Race.java": changed(
      ["0, 0, 9, 9,", "0, 0, 10, 10,"],
      ["stop.addActionListener(event -> race.clock.stop());", ""],
      ["start.setMnemonic(KeyEvent.VK_S);", ""],
      ["stop.setMnemonic(KeyEvent.VK_T);", ""],
      ["Timer(500", "Timer(200"],
    ),
    "strange/Race.java": changed(
      ["3, 3, 3, 3, 3, -6, -6, 1, 1, 1", "4, 4, 4, 4, 4, -7, -7, 5, 5, 5"],
      ["0, 0, 9, 9, -12, 1, 1, 1, -2, -2", "0, 0, 8, 8, -11, 5, 5, 5, -4, -4"],
    ),
    "console/Race.java":
      'public class Race { public static void main(String[] a) { System.out.println("Hare wins"); } }',
  });
  const rows = json(["mark", "race", "--window", CLASS, others, "--out", "marks"]).students;
  students = Object.fromEntries(rows.map((row) => [row.student.replace(/.*\//, ""), row]));
});

test("the probe passes the linter", () => {
  const folder = join(root, "src/terminal/window/snailfair");
  const words = ["-Xlint:all", "-Werror", "-d", join(scratch, "classes"), ...readdirSync(folder)];
  expect(execFileSync("javac", words, { cwd: folder, encoding: "utf8" })).toBe("");
});

test.for(["timer", "thread"])(
  "the right race %s passes all but the picture, which waits for a person",
  (name) => {
    expect([failsOf(students[name]), openOf(students[name])], students[name].summary).toEqual([
      [],
      ["picture"],
    ]);
    const feedback = readFileSync(
      join(scratch, "marks", `window-${name}`, "feedback.html"),
      "utf8",
    );
    const pictures = feedback.match(/data:image\/png;base64,[^"]+/g);
    expect(new Set(pictures).size).toBe(4);
  },
);

test("each fault is found", () => {
  expect(failsOf(students.faulty)).toEqual(["moves", "controls", "keys", "pace"]);
});

test("a program with no window is left for a person", () => {
  expect(students.console).toMatchObject({ status: "look", summary: "It did not open a window." });
});

test("fields that are in doubt are named on the review page, and the wall has everyone's pictures", async () => {
  expect([failsOf(students.strange), openOf(students.strange)]).toEqual([
    [],
    ["moves", "chances", "start", "independence", "finish", "result", "picture"],
  ]);
  const server = start("review marks --no-open");
  await expect.poll(() => server.out).toMatch(/http:\S+\/\n/);
  const page = await open("#student=others-strange", { address: /http:\S+/.exec(server.out)[0] });
  await textOf(page, ".findings").toContain("Race.square[0] or Race.square[1]");
  await page.getByText("Was it misread?").click();
  await page.getByLabel("The racers' fields").fill("square[0],square[1]");
  await button(page, "Mark again").click();
  await expect
    .poll(() => page.locator(".findings").innerText(), { timeout: 200_000 })
    .toContain("Read Tortoise as Race.square[0]");
  await page.getByRole("link", { name: "Pictures" }).click();
  const loaded = () =>
    page
      .locator(".wall img")
      .evaluateAll((all) => all.filter((img) => img.naturalWidth > 0).length);
  await expect.poll(loaded).toBeGreaterThanOrEqual(14);
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
});

test("without --window, the row names the flag", async () => {
  const [row] = await mark([
    "race",
    join(CLASS, "timer"),
    "--one",
    "--rules",
    "mountains",
    "--out",
    "printed",
  ]);
  expect(row).toMatchObject({ status: "look", summary: expect.stringContaining("--window") });
});

test("without Xvfb, it says what to install before it starts", () => {
  const PATH = join(scratch, "few-tools");
  mkdirSync(PATH);
  for (const tool of ["java", "javac"]) symlinkSync(onPath([tool]), join(PATH, tool));
  const { code, err } = snailfair(
    ["mark", "race", "--window", CLASS, "--unconfined", "--out", "never"],
    "",
    { env: { PATH } },
  );
  expect([code, readdirSync(scratch).includes("never")]).toEqual([2, false]);
  expect(err).toContain("sudo apt install xvfb faketime");
});

test("a student checks their own source, on their own screen and the real clock", async () => {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  onTestFinished(() => screen.kill());
  const DISPLAY = `:${`${await once(screen.stdout, "data")}`.trim()}`;
  const running = start(["check", "race", "--window", join(CLASS, "timer/Race.java"), "--json"], {
    env: { DISPLAY, SNAILFAIR_REAL_TIME: "1" },
  });
  await running.ended;
  expect(JSON.parse(running.out).programs[0], running.err).toMatchObject({
    verdict: "pass",
    name: "Race.java",
  });
});
