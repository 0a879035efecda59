// `snailfair check`, with files, folders and running programs.
import { existsSync, mkdirSync, mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { json, refusal, scratch, scratchFile, snailfair, start } from "./command.ts";
import { HARE, LAYOUTS, printRaces } from "./students.js";

const GOOD = printRaces(10, 1, LAYOUTS.dashes);
const BAD = printRaces(20, 1, LAYOUTS.sentences, { hare: HARE.with(9, 0) });

test("our own trace is CSV from tick 0, and passes", () => {
  const { out } = snailfair("race --trace --seed demo");
  expect(out).toMatch(/^tick,Tortoise,Hare\n0,1,1\n1,4,.*\n2127,1,\d+\n$/s);
  expect(json("check race -", out)).toMatchObject({
    game: "race",
    programs: [{ verdict: "pass", games: 1 }],
  });
});

test("a fault is told with its lines, and the exit code suits an autograder", () => {
  expect(snailfair("check race", BAD)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^FAIL.*small slip happens.*> +\d+ {2}Tortoise/s),
  });
  expect(
    [GOOD, printRaces(1, 1, LAYOUTS.dashes), "hello"].map(
      (text) => snailfair("check race", text).code,
    ),
  ).toEqual([0, 3, 3]);
  expect(snailfair("check race --length 70", GOOD).code).toBe(0);
  expect(
    snailfair("check race", GOOD.replace("Yuch", "\x1b]0;x\x07\x07 Tie\nTie")).out,
  ).not.toMatch(/[^\n\P{Cc}]/u);
});

test.each([2, 3])("%i laps of 70 squares are told from the output", (laps) => {
  const trace = snailfair(`race --rules sprint --laps ${laps} --trace --seed demo`).out;
  const table = snailfair(`rules sprint`)
    .out.replace(",length,", ",")
    .replace(",70,1\n", `,${laps}\n`)
    .replaceAll(",,\n", ",\n");
  const [program] = JSON.parse(
    snailfair(`check race --json --rules ${scratchFile("laps.csv", table)}`, trace).out,
  ).programs;
  expect(program.findings).toEqual([]);
  expect(program.notes.join()).toContain(`70 squares and ${laps} laps`);
});

test.each([
  ["", "70 squares, 1 lap"],
  ["--length 50", "50 squares, 1 lap"],
  ["--rules mountains", "640 squares, 2 laps"],
  ["--ties Hare", "a win for Hare"],
])("the card for the race with %j is for %s", (flags, course) => {
  expect(snailfair(`check race --card ${flags}`).out).toContain(course);
});

test("a class gets a row each, and one bad file stops nothing", () => {
  mkdirSync(join(scratch, "class/cy"), { recursive: true });
  scratchFile("class/=al.txt", Buffer.from(`\ufeff${GOOD}`, "utf16le"));
  scratchFile("class/bo.txt", BAD);
  for (const seed of [1, 2])
    scratchFile(`class/cy/${seed}.txt`, printRaces(3, seed, LAYOUTS.dashes));
  scratchFile("class/cy/Race.class", "\xca\xfe\0\0\0\0");
  scratchFile("class/di.pdf", "%PDF-1.4");
  scratchFile("class/.DS_Store", "\0");
  const { out, code } = snailfair("check race class --csv");
  expect([code, ...out.match(/^[^,]*,\w+,\w+/gm)]).toEqual([
    1,
    "program,verdict,games",
    "'=al.txt,pass,10",
    "bo.txt,fail,20",
    "cy,pass,6",
    "di.pdf,unreadable,0",
  ]);
  expect(snailfair("check race class missing.txt").out).toMatch(
    /missing.txt +UNREADABLE.*no such file.*Of 5 programs/s,
  );
});

test.each(["snails", "race", "ants", "words", "dice"])("%s has a card", (game) => {
  expect(snailfair(`check ${game} --card`)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/\n1\. .*\n3\. /s),
  });
});

test.each([
  ["check race missing.txt", "no such file"],
  ["check dice out.txt", "two targets"],
  ["check snails", "--run"],
  ["check words", "--card"],
  ["check race --runs 5", "--run"],
  ["check race --run no-such-program-here", "could not be started"],
])("%s is refused: %s", (args, reason) => {
  expect(refusal(args)).toContain(reason);
});

describe.concurrent("--run", () => {
  const program = (name, ...words) =>
    [
      process.execPath,
      join(root, "test/programs", name),
      mkdtempSync(join(scratch, "runs-")),
      ...words,
    ]
      .map((word) => `"${word}"`)
      .join(" ");
  async function checked(context, ...args) {
    const running = start(["check", ...args, "--json"], { context });
    await running.ended;
    return JSON.parse(running.out).programs[0];
  }
  const isAlive = (pid) =>
    existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));

  test.for([
    ["key", { verdict: expect.stringMatching(/pass|unsure/), games: 4 }],
    [
      "clock",
      {
        verdict: expect.stringMatching(/pass|unsure/),
        games: 4,
        notes: expect.arrayContaining([expect.stringContaining("a second apart")]),
      },
    ],
    ["fixed", { verdict: "fail", findings: [{ kind: "seed" }] }],
    ["crash", { verdict: "fail", summary: expect.stringContaining("Index 72 out of bounds") }],
    ["flood", { verdict: "unreadable", summary: expect.stringContaining("far more than") }],
  ])("a race with the habit %s", async ([habit, expected], context) => {
    expect(
      await checked(context, "race", "--runs", "4", "--run", program("race.js", habit)),
    ).toMatchObject(expected);
  });

  test.for(["timeout", "Ctrl+C"])(
    "a program that never ends is stopped by %s, with all that it started",
    async (how, context) => {
      const pidFile = join(scratch, `${how}.pid`);
      const running = start(
        [
          "check",
          "race",
          "--runs",
          "1",
          "--timeout",
          how === "timeout" ? "5" : "100",
          "--run",
          program("race.js", "hang", pidFile),
        ],
        { context },
      );
      await context.expect.poll(() => readFileSync(pidFile, "utf8")).toMatch(/^\d+$/);
      if (how === "Ctrl+C") {
        expect(isAlive(readFileSync(pidFile, "utf8"))).toBe(true);
        running.child.kill("SIGINT");
      }
      expect(await running.ended).toBe(how === "timeout" ? 3 : 130);
      await context.expect.poll(() => isAlive(readFileSync(pidFile, "utf8"))).toBe(false);
    },
  );

  const own = (words) => `"${process.execPath}" "${join(root, "dist/terminal/main.cjs")}" ${words}`;

  test.for(["200", "30"])(
    "our own snails keep every rule, with a purse of %s",
    async (money, context) => {
      const run = own(`snails --money ${money}`);
      const { findings, games } = await checked(
        context,
        "snails",
        "--money",
        money,
        "--runs",
        "15",
        "--run",
        run,
      );
      // These races have fresh seeds, so how often each snail wins is left to chance.
      context.expect([games, findings.filter(({ kind }) => kind !== "rate")]).toEqual([1, []]);
    },
  );

  test("our own ants and dice pass", async (context) => {
    expect((await checked(context, "ants", "12", "--run", own("ants"))).verdict).toBe("pass");
    expect(
      (
        await checked(context, "dice", "6", "6", "--runs", "3", "--run", own("dice --seed demo"))
      ).findings.map(({ kind }) => kind),
    ).toEqual(["seed"]);
  });

  test.for([
    ["win", "A win should add"],
    ["once", "A second bad bet"],
    ["choice", "A choice of 9 is accepted"],
  ])(
    "snail races with the fault %s are caught by playing them",
    async ([fault, words], context) => {
      expect(
        (await checked(context, "snails", "--runs", "15", "--run", program("snails.js", fault)))
          .summary,
      ).toContain(words);
    },
  );

  test("snails with other starting money are told that alone", async (context) => {
    const words = ["--runs", "15", "--money", "100", "--run", program("snails.js")];
    const { findings } = await checked(context, "snails", ...words);
    context.expect(findings).toMatchObject([{ message: expect.stringContaining("starts at 200") }]);
  });
});
