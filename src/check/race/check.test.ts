import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dieOf, HARE, LAYOUTS, printRaces, TORTOISE } from "../../../test/students.js";
import { check, preset } from "../../index.ts";
import { squaresByTick } from "../../lab/trace.ts";
import { faultySample } from "./sample.ts";

const judge = (text, task = { game: "race" }) => check(task, text).programs[0];
const RARE_SLIP = { hare: HARE.with(9, 0) };
const always =
  (...lines) =>
  () =>
    lines;

describe.each(Object.entries(LAYOUTS))("%s", (_, layout) => {
  test("a correct program passes, however it starts and ends", () => {
    for (let seed = 0; seed < 8; seed++) {
      const text = printRaces(12, seed, layout, {
        showsStart: seed & 1,
        clampsFinish: seed & 2,
        ...(seed & 4 && { banner: [] }),
      });
      expect(judge(text), `seed ${seed}`).toMatchObject({
        verdict: "pass",
        games: 12,
        findings: [],
      });
    }
  });

  test("a wrong chance and a wrong move are each put down to the right racer", () => {
    const { findings } = judge(printRaces(40, 1, layout, RARE_SLIP));
    expect(findings[0]).toMatchObject({ kind: "rate", racer: "Hare", move: "Small slip" });
    const wrongSize = judge(
      printRaces(10, 1, layout, { tortoise: TORTOISE.map((move) => (move === -6 ? -5 : move)) }),
    ).findings;
    expect(wrongSize[0]).toMatchObject({ kind: "step", racer: "Tortoise", move: "Slip" });
    expect([...findings, ...wrongSize].filter(({ racer }) => racer === "Hare")).toHaveLength(
      findings.length,
    );
  });
});

test.each([
  [
    "square 0",
    { land: (from, squares) => (from + squares < 0 ? 1 : from + squares) },
    "start",
    "square 0",
  ],
  [
    "slips skipped near the start",
    { land: (from, squares) => (from + squares < 1 ? from + 1 : from + squares) },
    "start",
    "On squares 1 to",
  ],
  [
    "a missing break",
    { hare: HARE.map((move) => (move === 9 ? -3 : move)), tortoise: TORTOISE },
    "step",
    "big hop is -3, and should be +9",
  ],
  ["one draw for both", { oneDraw: true }, "linked", "One random number"],
  [
    "a generator seeded on every tick",
    {
      draw: (
        (draws = 0) =>
        (sides) =>
          dieOf(Math.floor(draws++ / 14))(sides)
      )(),
    },
    "seed",
    "seeded again",
  ],
  ["the wrong winner", { ending: always("The tortoise wins!") }, "ending", "wrong result"],
  [
    "two announcements",
    { ending: (t) => [...(t >= 70 ? ["Tortoise wins"] : []), "Hare wins"] },
    "ending",
    "more than one result",
  ],
  [
    "no announcement for the hare",
    { ending: (t) => (t >= 70 ? ["Tortoise wins"] : []) },
    "ending",
    "No winner is announced",
  ],
  [
    "a finish one square late",
    { finish: 71, ending: (t) => [t > 70 ? "Tortoise wins" : "Hare wins"] },
    "ending",
    "goes on",
  ],
  [
    "a finish one square early",
    { finish: 69, ending: (t) => [t >= 69 ? "Tortoise wins" : "Hare wins"] },
    "ending",
    "before anyone has finished",
  ],
])("%s fails", (_, fault, kind, words) => {
  const { verdict, findings } = judge(printRaces(30, 3, LAYOUTS["labelled numbers"], fault));
  expect({ verdict, kind: findings[0]?.kind, message: findings[0]?.message }).toEqual({
    verdict: "fail",
    kind,
    message: expect.stringContaining(words),
  });
});

test.each([
  [
    "counting from 0",
    {
      start: 0,
      finish: 69,
      ending: (t, h) => [t < 69 ? "Hare wins" : h < 69 ? "Tortoise wins" : "Tie"],
    },
    "counted from 0",
  ],
  [
    "ties to the tortoise",
    { ending: (t) => [t >= 70 ? "Tortoise wins" : "Hare wins"] },
    "Ties go to Tortoise",
  ],
  [
    "a course of 50",
    { finish: 50, ending: (t) => [t >= 50 ? "Tortoise wins" : "Hare wins"] },
    "seems to be 50 squares",
  ],
  [
    "another language",
    { ending: (t) => [t >= 70 ? "Żółw jest pierwszy" : "Zając jest pierwszy"] },
    "fits sprint",
  ],
])("%s is a note", (_, choice, words) => {
  const { verdict, notes } = judge(printRaces(400, 3, LAYOUTS["labelled numbers"], choice));
  expect([verdict, notes.join(" ")]).toEqual(["pass", expect.stringContaining(words)]);
});

test("a course and a rule for ties are held to once they are given", () => {
  const text = printRaces(400, 3, LAYOUTS.dashes, {
    ending: (t) => [t >= 70 ? "Tortoise wins" : "Hare wins"],
  });
  const verdict = (more) => judge(text, { ...preset("sprint"), ...more }).verdict;
  expect(
    [{ ties: "Tortoise" }, { ties: "Hare" }, { ties: "share" }, { length: 80 }].map(verdict),
  ).toEqual(["pass", "fail", "fail", "fail"]);
});

test("little is unsure, repeats count once, and what has no positions is unreadable", () => {
  const one = printRaces(1, 1, LAYOUTS.dashes);
  expect(judge(one.repeat(30))).toMatchObject({
    verdict: "unsure",
    games: 1,
    summary: expect.stringContaining("more races"),
  });
  expect(judge("Tortoise wins!\nHare wins!\nHare wins!\n")).toMatchObject({
    verdict: "unreadable",
    notes: expect.arrayContaining([expect.stringContaining("System.out.println")]),
  });
  expect(judge("public class Race {\n}").summary).toContain("source");
});

test("a paste may begin and end in the middle of a race", () => {
  const lines = printRaces(8, 5, LAYOUTS.dashes).split("\n");
  expect(judge(lines.slice(25, -30).join("\r\n")).verdict).toBe("pass");
});

test("the sample is caught, in a beginner's words, with its lines", () => {
  expect(judge(faultySample()).findings[0]).toMatchObject({
    message: expect.stringMatching(
      /^Hare's small slip happens (9|1\d)% of the time, and should be 20%/,
    ),
    excerpt: expect.arrayContaining([expect.objectContaining({ marked: true })]),
  });
});

test("a lone impossible step never passes in plain numbers, and never fails in a drawing", () => {
  const numbers = ["labelled numbers", "bare columns", "numbers and a track", "another language"];
  const drawings = ["dashes", "a lane each", "pictures", "a ruler and a counter"];
  fc.assert(
    fc.property(
      fc.constantFrom(...numbers, ...drawings),
      fc.nat(),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 2, max: 7 }),
      (name, seed, races, when) => {
        const land = (from, squares, race, tick) =>
          race === races - 1 && tick === when ? from + 11 : Math.max(1, from + squares);
        const { findings } = judge(
          printRaces(races, seed, LAYOUTS[name], { land, showsStart: true }),
        );
        const wrong = findings.filter(({ kind }) => kind === "step" || kind === "start");
        expect(wrong).toMatchObject(
          numbers.includes(name) ? [{ racer: "Tortoise", line: expect.any(Number) }] : [],
        );
      },
    ),
    { numRuns: 40 },
  );
});

test("a lone impossible step in a drawing is shown, and leaves the moves untested", () => {
  const ticks = [
    [2, 10],
    [3, 19],
    [6, 20],
    [9, 29],
    [20, 30],
    [23, 39],
    [24, 40],
    [27, 38],
    [28, 47],
  ];
  const { verdict, summary, criteria } = judge(
    ticks.flatMap(([t, h]) => LAYOUTS.dashes(t, h)).join("\n"),
  );
  expect([verdict, criteria[0].verdict]).toEqual(["unsure", "untested"]);
  expect(summary).toMatch(/line 5.*from square 9 to 20/);
});

describe("two laps over the mountains", () => {
  const mountains = preset("mountains");
  const print = (rules, number) =>
    [1, 2].flatMap((seed) => [...squaresByTick(rules, `${seed}`)].map(number)).join("\n");

  test("our own races pass, and a wrong chance does not", () => {
    const line = ([t, h]) => `T ${t} H ${h}`;
    expect(judge(print(mountains, line))).toMatchObject({
      verdict: "pass",
      games: 2,
      notes: expect.arrayContaining([expect.stringContaining("fits mountains")]),
    });
    const [tortoise, hare] = mountains.racers;
    const faulty = {
      ...mountains,
      racers: [
        {
          ...tortoise,
          moves: tortoise.moves.map((move) => ({ ...move, weight: move.weight + 2 })),
        },
        hare,
      ],
    };
    expect(judge(print(faulty, line)).findings.map(({ racer }) => racer)).toContain("Tortoise");
  });

  test.each([
    ["back down", (far) => (far <= 640 ? far : Math.max(1, 1280 - far))],
    ["on up", (far) => far],
    ["afresh", (far) => (far <= 640 ? far : Math.min(far, 1279) - 639)],
  ])("overshoot carried round the turn is a note, with the second lap numbered %s", (_, shown) => {
    const text = printRaces(3, 2, (t, h) => [`T ${shown(t)} H ${shown(h)}`], {
      finish: 1279,
      ending: (t) => [t >= 1279 ? "Tortoise wins" : "Hare wins"],
    });
    expect(judge(text)).toMatchObject({
      verdict: "pass",
      games: 3,
      notes: expect.arrayContaining([expect.stringContaining("carried round")]),
    });
  });
});

test("our own trace passes for any rules", () => {
  const move = fc.record({
    name: fc.constant(""),
    weight: fc.integer({ min: 1, max: 4 }),
    squares: fc.integer({ min: -3, max: 6 }),
  });
  const racer = fc
    .array(move, { maxLength: 3 })
    .map((moves) => [...moves, { name: "Run", weight: 6, squares: 4 }]);
  fc.assert(
    fc.property(
      fc.array(racer, { minLength: 2, maxLength: 5 }),
      fc.integer({ min: 30, max: 200 }),
      fc.integer({ min: 1, max: 3 }),
      (all, length, laps) => {
        const rules = {
          game: "race",
          name: "",
          length,
          laps,
          racers: all.map((moves, at) => ({
            name: ["Fox", "Toad", "Emu 2", "Frog", "7"][at],
            moves,
          })),
        };
        const trace = (seed) =>
          [
            ["tick", ...rules.racers.map(({ name }) => name)],
            ...[...squaresByTick(rules, `${seed}`)].map((squares, tick) => [tick, ...squares]),
          ].join("\n");
        const { verdict, findings } = judge([1, 2, 3].map(trace).join("\n"), rules);
        expect([findings, verdict]).toEqual([[], expect.stringMatching(/pass|unsure/)]);
      },
    ),
  );
});

test.each(["dashes", "spaces, ending at the leader"])(
  "a prompt may lead the first line of %s",
  (name) => {
    const races = Array.from({ length: 20 }, (_, seed) =>
      printRaces(1, seed, LAYOUTS[name], { banner: [] }),
    );
    const text = races.map((race) => `Press Enter to start: ${race}`).join("\n");
    expect(judge(text)).toMatchObject({ verdict: "pass", games: 20 });
  },
);

test("a running score is not taken for positions", () => {
  const races = Array.from(
    { length: 8 },
    (_, seed) =>
      `${printRaces(1, seed, LAYOUTS["labelled numbers"])}\nScore - Tortoise wins: ${seed}, Hare wins: 1`,
  );
  expect(judge(races.join("\n"))).toMatchObject({ verdict: "pass", games: 8 });
});

test("a track may be printed as a list", () => {
  const layout = (t, h) =>
    LAYOUTS["a counter in front"](t, h, 0).map(
      (line) => `['${[...line.slice("Tick 0: ".length)].join("', '")}']`,
    );
  expect(judge(printRaces(8, 1, layout))).toMatchObject({ verdict: "pass", games: 8 });
});

test("a wrong last step is not excused by inventing a turn", () => {
  const text = "T 1 H 1\nT 4 H 10\nT 5 H 8\nT 8 H 9\nT 9 H 9\nT 14 H 10";
  expect(judge(text).findings).toMatchObject([{ kind: "step", racer: "Tortoise", line: 6 }]);
});

test.each([
  (won, lost) => `Winner: ${won}   Loser: ${lost}   (104 ticks)`,
  (won) => `The ${won} has crossed the finish line first!`,
  (won) => `${won} finished first, in 58 seconds`,
])("the announcement %s is understood, and holds no position", (words) => {
  const verdictOf = (isHonest) => {
    const ending = (t) => [
      t >= 70 === isHonest ? words("Tortoise", "Hare") : words("Hare", "Tortoise"),
    ];
    return judge(printRaces(12, 1, LAYOUTS["labelled numbers"], { ending }));
  };
  expect(verdictOf(true)).toMatchObject({ verdict: "pass", findings: [] });
  expect(verdictOf(false).findings).toMatchObject([
    { message: expect.stringContaining("wrong result") },
  ]);
});

test("a pass that could have missed the commonest fault says so", () => {
  const untested = (races) => judge(printRaces(races, 3, LAYOUTS.dashes)).untested.join();
  expect(untested(6)).toContain("10 percentage points off");
  expect(untested(40)).not.toContain("10 percentage points off");
});

test("a race that runs until both have finished is not taken for the mountains", () => {
  const afterwards = [
    [70, 70],
    [70, 70],
  ].flatMap(([t, h]) => LAYOUTS["a lane each"](t, h));
  const text = printRaces(12, 1, LAYOUTS["a lane each"], {
    ending: () => [...afterwards, "It's a tie."],
  });
  expect(judge(text).findings[0].message).toContain("when it should be over");
});

const winnerOf = (t) => (t >= 70 ? "Tortoise" : "Hare");
const result = (t, h) => (t >= 70 && h >= 70 ? "It's a tie." : `${winnerOf(t)} wins!`);

test.each([
  [
    "a column for the leader",
    (t, h, tick) => [`${tick} | ${t} | ${h} | ${t === h ? "level" : t > h ? "Tortoise" : "Hare"}`],
    result,
  ],
  [
    "a lead beside the squares",
    (t, h) => [
      `Tortoise [${"#".repeat(40)}] ${t}/70`,
      `Hare [${"#".repeat(40)}] ${h}/70`,
      `${t > h ? "Tortoise" : "Hare"} is winning by ${Math.abs(t - h)}`,
    ],
    result,
  ],
  ["a score after each race", LAYOUTS["labelled numbers"], (t, h) => `${result(t, h)}\nT 0 - 3 H`],
  [
    "a champion of the match",
    LAYOUTS.dashes,
    (t, h) => `${result(t, h)}${t % 3 ? "" : "\nTortoise wins the match!"}`,
  ],
  [
    "a consolation",
    LAYOUTS.dashes,
    (t, h) => `${t < 70 ? "Sorry, your Tortoise did not win.\n" : ""}${result(t, h)}`,
  ],
])("%s does not fail a correct program", (_, layout, ending) => {
  for (let seed = 0; seed < 4; seed++) {
    const text = printRaces(12, seed, layout, { ending: (t, h) => [ending(t, h)] });
    expect(judge(text), `seed ${seed}`).toMatchObject({ verdict: "pass", games: 12 });
  }
});

test("winners that are told only in a list at the end are no fault", () => {
  const list = [];
  const ending = (t) => {
    list.push(`Race ${list.length + 1}: ${winnerOf(t)} won`);
    return [];
  };
  expect(judge(printRaces(12, 1, LAYOUTS.dashes, { ending }) + list.join("\n")).verdict).toBe(
    "pass",
  );
});

test("a redrawn track may have empty lines", () => {
  const layout = (t, h) => [...LAYOUTS.arrays(t, h), ""];
  expect(judge(printRaces(12, 1, layout)).verdict).toBe("pass");
});
