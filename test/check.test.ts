// `snailfair check`, with files, folders and running programs.
import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  symlinkSync,
  truncateSync,
} from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { root } from "../scripts/tools.js";
import { findClock } from "../src/terminal/running/clock.ts";
import { json, refusal, scratch, scratchFile, snailfair, start } from "./command.ts";
import { HARE, LAYOUTS, printDice, printRaces } from "./students.js";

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

test("runs that are given as separate files are told how to be joined", () => {
  const files = [1, 2].map((seed) =>
    scratchFile(`run${seed}.txt`, printRaces(1, seed, LAYOUTS.dashes)),
  );
  expect(snailfair(["check", "race", ...files]).out).toContain("join them into one file");
  const whole = [scratchFile("whole1.txt", GOOD), scratchFile("whole2.txt", BAD)];
  expect(snailfair(["check", "race", ...whole]).out).not.toContain("join them");
});

test.for([
  ["Given.java", "public class Given {\n  int hare = 1;\n}\n", "source"],
  ["Given.class", Buffer.from("cafebabe0000003d001d0a0002", "hex"), "compiled program"],
])("%s, given in place of its output, leads to --run", ([name, content, what]) => {
  expect(snailfair(["check", "race", scratchFile(name, content)]).out).toMatch(
    new RegExp(`${what}.*--run "java Race"`, "s"),
  );
});

test.for(["race", "dice 3 4", "ants"])("check %s asks for quotes round a command", (game) => {
  expect(refusal(`check ${game} --run java Race`)).toContain("needs quotes");
});

test("a command that never gets as far as printing is to be tried by itself", () => {
  const outOf = (file) =>
    snailfair(["check", "race", "--runs", "2", "--run", `"${process.execPath}" ${file}`]).out;
  expect(outOf("absent.js")).toContain("by itself in this folder");
  expect(outOf(scratchFile("late.js", "console.log('Go'); throw 1;"))).not.toContain("by itself");
});

test("a wrong chance blames no line, and its labels are whole in a wordy language", () => {
  expect(snailfair("check race", BAD).out).toContain("No single line is wrong");
  expect(snailfair("check race --lang de", GOOD).out).toMatch(/Schildkröte: Rutscher +\d+\s%/);
});

test("a fault is told with its lines, and the exit code suits an autograder", () => {
  expect(snailfair("check race", BAD)).toMatchObject({
    code: 1,
    out: expect.stringMatching(/^FAIL.*small slip happens.*> +\d+ {2}The hare/s),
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

test("whatever lies beside a student's output is passed over with a note", () => {
  const folder = join(scratch, "messy/al");
  mkdirSync(folder, { recursive: true });
  scratchFile("messy/bo.txt", BAD);
  scratchFile("messy/al/out.txt", GOOD);
  scratchFile("messy/al/race.lua", 'print("T 1 H 1")\nprint("T 40 H 33")');
  truncateSync(join(scratch, scratchFile("messy/al/demo.mp4", "\0\0\0\x18ftypmp42")), 60_000_000);
  const links = { gone: "nowhere", here: ".", self: "self", up: ".." };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(folder, name));
  execFileSync("mkfifo", [join(folder, "pipe"), join(scratch, "messy/pipe")]);
  const { programs } = JSON.parse(snailfair("check race messy --json").out);
  expect(programs).toMatchObject([
    { name: "al", verdict: "pass", games: 10 },
    { name: "bo.txt", verdict: "fail" },
    { name: "pipe", verdict: "unreadable", summary: expect.stringContaining("a pipe") },
  ]);
  expect(programs[0].notes.filter((note) => note.includes("was passed over.")).join("\n")).toMatch(
    /^demo.mp4.*binary.*\ngone.*no file.\nhere.*link back.*\npipe.*a pipe.*\nrace.lua.*source.*\nself.*no file.\nup.*link back.*$/,
  );
});

test.for(["output", "Ctrl+C"])(
  "a pipe that is named is waited for, until %s comes",
  async (what) => {
    const pipe = join(scratch, `${what}.pipe`);
    execFileSync("mkfifo", [pipe]);
    const running = start(["check", "race", pipe]);
    // Opening it to write waits until the command has opened it to read.
    const writer = await open(pipe, "w");
    if (what === "output") await writeFile(writer, GOOD).then(() => writer.close());
    else running.child.kill("SIGINT");
    expect(await running.ended).toBe(what === "output" ? 0 : 130);
    await writer.close();
  },
);

test("--racers overrules the reading", () => {
  const codeFor = (racers) => snailfair(["check", "race", "--racers", racers], GOOD).code;
  expect(["T, H", "H,T"].map(codeFor)).toEqual([0, 1]);
});

test("a report has the cause, the reading and every criterion, and says nothing twice", () => {
  for (const text of [BAD, printRaces(1, 1, LAYOUTS.dashes)]) {
    const { out } = snailfair("check race", text);
    const [program] = JSON.parse(snailfair("check race --json", text).out).programs;
    expect(out.split("\n")[2]).toBe(program.summary);
    for (const sentence of [program.summary, program.reading, ...program.untested])
      expect(out.split(sentence)).toHaveLength(2);
    const titles = { pass: "Passed", fail: "Failed", untested: "Untested" };
    for (const { name, verdict } of program.criteria)
      expect(out).toMatch(new RegExp(`^${titles[verdict]} .*\\b${name}\\b`, "m"));
  }
});

test("the CSV ends with the criteria, and replaces its own but not one with marks added", () => {
  const before = "\ufeffprogram,verdict,games,line,summary,other findings,notes,untested";
  const file = "verdicts.csv";
  for (const _ of ["new", "its own"])
    expect(snailfair(`check race --out ${file}`, BAD).code).toBe(1);
  const [header, row] = readFileSync(join(scratch, file), "utf8").split("\n");
  expect(header).toBe(`${before},moves,chances,start,independence,finish,result,drawing`);
  expect(row.split(",").slice(-7, -5)).toEqual(["pass", "fail"]);
  scratchFile(file, `${header},mark\n`);
  expect(refusal(`check race --out ${file}`, BAD)).toContain("not a list of verdicts");
});

test("targets and verses may be left out", () => {
  const rolls = scratchFile("rolls.txt", printDice(20, 1));
  expect(json(`check dice ${rolls}`).rules).toEqual({ game: "dice", ordered: false });
  expect(json(`check dice 2 5 ${rolls}`).rules.targets).toEqual([2, 5]);
  const song = snailfair("ants 7").out;
  expect([json("check ants", song).rules, json("check ants 7 -", song).rules]).toEqual([
    {},
    { verses: 7 },
  ]);
});

test.each(["snails", "race", "ants", "words", "dice"])("%s has a card", (game) => {
  expect(snailfair(`check ${game} --card`)).toMatchObject({
    code: 0,
    out: expect.stringMatching(/\n1\. .*\n3\. /s),
  });
});

test.each([
  ["check race missing.txt", "no such file"],
  ["check dice out.txt", "no such file"],
  ["check dice 3 out.txt", "both targets or neither"],
  ["check dice 3 7 out.txt", "from 1 to 6"],
  ["check ants ten out.txt", "no file or folder of that name"],
  ["check race --racers T", "one each for Tortoise and Hare"],
  ["check race --racers T,H,L", "Give 2 marks"],
  ["check race --racers T,T", "the same mark"],
  ["check snails", "--run"],
  ["check words", "--card"],
  ["check race --runs 5", "--run"],
  ["check race --run no-such-program-here", "could not be started"],
])("%s is refused: %s", (args, reason) => {
  expect(refusal(args)).toContain(reason);
});

test("nothing that a JavaScript program prints just before process.exit() is lost", () => {
  const code = 'process.stdout.write("x".repeat(900_000)); process.exit()';
  const env = findClock(false).forRun();
  expect(execFileSync(process.execPath, ["-e", code], { env }).length).toBe(900_000);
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
    ["silent-crash", { verdict: "fail", summary: expect.stringContaining("gave no message") }],
    ["flood", { verdict: "unreadable", summary: expect.stringContaining("far more than") }],
  ])("a race with the habit %s", async ([habit, expected], context) => {
    expect(
      await checked(context, "race", "--runs", "4", "--run", program("race.js", habit)),
    ).toMatchObject(expected);
  });

  test.for(["thanks", "any-key", "again", "stderr"])(
    "a right race with the habit %s passes",
    async (habit, context) => {
      const run = program("race.js", habit);
      const judged = await checked(context, "race", "--runs", "2", "--length", "70", "--run", run);
      context.expect(judged).toMatchObject({ verdict: "pass", games: 18 });
      context.expect(judged.notes.join()).not.toMatch(/stopped|input/);
    },
  );

  test.for([
    ["timeout", 1],
    ["SIGINT", 130],
    ["SIGHUP", 129],
  ])(
    "a program that never ends is stopped by %s, with all that it started",
    async ([how, code], context) => {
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
      if (how !== "timeout") {
        expect(isAlive(readFileSync(pidFile, "utf8"))).toBe(true);
        running.child.kill(how);
      }
      expect(await running.ended).toBe(code);
      await context.expect.poll(() => isAlive(readFileSync(pidFile, "utf8"))).toBe(false);
    },
  );

  test("a child that has left the program's group is ended too", async (context) => {
    const pidFile = join(scratch, "detached.pid");
    await checked(context, "race", "--runs", "1", "--run", program("race.js", "detach", pidFile));
    await context.expect.poll(() => isAlive(readFileSync(pidFile, "utf8"))).toBe(false);
  });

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

  test("with no targets or verses, a program is held to those that we type", async (context) => {
    const verdictOf = async (...words) => (await checked(context, ...words)).verdict;
    expect(await verdictOf("ants", "--run", own("ants"))).toBe("pass");
    expect(await verdictOf("ants", "--run", own("ants 9"))).not.toBe("pass");
    const running = start(
      ["check", "dice", "--runs", "1", "--json", "--run", own("dice --seed demo")],
      { context },
    );
    await running.ended;
    expect(JSON.parse(running.out)).toMatchObject({
      rules: { targets: [2, 5] },
      programs: [{ games: 1, findings: [] }],
    });
  });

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
