// Tables as assignments and teachers' sheets have them.

import { describe, expect, test } from "vitest";
import { SPRINT } from "../../games/race/presets.ts";
import { odds } from "../../index.ts";
import { worded } from "../../language/messages.ts";
import { meanMove, moveChances } from "../../odds/moves.ts";
import { readTable } from "./read.ts";
import { writeTable } from "./write.ts";

function read(text) {
  const table = readTable(text);
  expect(table.problems, text).toBeUndefined();
  return table;
}

const figures = ({ racers }) =>
  racers.map(({ name, moves }) => [name, ...moves.map(({ weight, squares }) => [weight, squares])]);
const weights = (text) =>
  read(text)
    .rules.racers.map(({ name, weight }) => `${name} ${weight}`)
    .join(", ");

describe("the textbook's table, copied from an assignment", () => {
  const MOVES = {
    words: (n) =>
      n
        ? `${Math.abs(n)} square${Math.abs(n) > 1 ? "s" : ""} to the ${n < 0 ? "left" : "right"}`
        : "No move at all",
    signs: (n) => (n > 0 ? `+${n}` : `${n}`),
    short: (n) =>
      (n ? `${Math.abs(n)} sq. ${n < 0 ? "L" : "R"}` : "0").replace(" sq. ", n % 2 ? " " : ""),
    units: (n) => `${Math.abs(n)} sq ${n < 0 ? "back" : "fwd"}`,
  };
  const HEADER = "Animal Move type Percentage of the time Actual move";
  const each = (line) => (racer, rows) => rows.map((row, at) => line(racer, at, ...row));
  const under = (heading, line) => (racer, rows) => [
    heading(racer),
    ...rows.map((row, at) => line(...row, at)),
    "",
  ];
  const LAYOUTS = {
    "single spaces": [HEADER, each((racer, _, ...row) => `${racer} ${row.join(" ")}`)],
    "single spaces, named once": [
      HEADER,
      each((racer, at, ...row) => `${at ? "" : `${racer} `}${row.join(" ")}`),
    ],
    "no header": ["Lab 4: the race", each((racer, at, ...row) => [at ? "" : racer, ...row].join())],
    headings: [
      "",
      under(
        (racer) => racer,
        (...row) => `    ${row.slice(0, 3).join("    ")}`,
      ),
    ],
    "headings in a sheet": [
      "Move,Chance,Squares",
      under(
        (racer) => `${racer},,`,
        (...row) => row.slice(0, 3).join(),
      ),
    ],
    "headings under Animal": [
      "Animal\tChance\tSquares",
      under(
        (racer) => racer,
        (...row) => row.slice(0, 3).join("\t"),
      ),
    ],
    bullets: [
      "The course is slippery.",
      under(
        (racer) => `${racer}:`,
        (name, chance, move) => `• ${name} (${chance}): ${move}`,
      ),
    ],
    "numbered, with dashes": [
      "",
      under(
        (racer) => `## ${racer}'s moves`,
        (name, chance, move, at) => `${at + 1}. ${name} - ${chance} - ${move}`,
      ),
    ],
    "the chance last": [
      "",
      under(
        (racer) => `**${racer}**`,
        (name, chance, move) => `- ${name}: ${move}, ${chance} of the time`,
      ),
    ],
    "the chance first": [
      "",
      under(
        (racer) => racer,
        (name, chance, move) => `* ${chance} ${name}: ${move}`,
      ),
    ],
    "a line for each cell": [
      "Animal\nMove type\nPercentage of the time\nActual move",
      under(
        (racer) => racer,
        (...row) => row.slice(0, 3).join("\n"),
      ),
    ],
    "loose Markdown": [
      "Animal | Move | Percent<br>of time | Result\n--- | --- | --- | ---",
      each((racer, at, ...row) => `${at ? "|" : `${racer} `}| ${row.join(" | ")}`),
    ],
    "misleading headings": [
      "Beast\tMove\tProbability\tResult of Move",
      each((racer, at, ...row) => [at ? "" : racer, ...row].join("\t")),
    ],
    "no heading for the names": [
      ",Move,Chance,Effect",
      each((racer, _, ...row) => [racer, ...row].join()),
    ],
  };
  test.each(Object.entries(LAYOUTS))("%s", (_, [top, layOut]) => {
    for (const move of Object.values(MOVES)) {
      const lines = SPRINT.racers.flatMap(({ name, moves }) =>
        layOut(
          name,
          moves.map((each) => [each.name, `${each.weight}0%`, move(each.squares)]),
        ),
      );
      const text = [top, ...lines].join("\r\n");
      expect(figures(read(text).rules), text).toEqual(figures(SPRINT));
      // With one chance wrong, no reading of it may pass.
      expect(readTable(text.replace("30%", "40%")).ok, text).toBe(false);
    }
  });
});

test.each([
  "snail,tickets\nRed,1\nBlue,2\nTotal tickets,3",
  "snail,weight\nRed,1\nBlue,2\nAltogether,3",
  "snail,weight\nRed,1\nBlue,2\n,3",
  "snail,weight\nRed,1\nBlue,2\nSubtotal,3\nTotal,6",
  "snail,weight\nRed,1\nBlue,2\n\nRazem,3",
  "snail,weight\nRed,1\nBlue,2\nTotal,3\nAverage,1.5",
  "snail,weight,steps\nRed,1,4\nBlue,2,4\nRazem,3,",
  "snail,weight,steps\nRed,1,4\nBlue,2,4\nSum,3,8",
  "snail,chance\nRed,1/3\nBlue,2/3\nRazem,1",
  "snail,chance,steps\nRed,1/3,4\nBlue,2/3,4\nEveryone,100%,4",
])("the total in %j is passed over, with a note", (text) => {
  expect(weights(text)).toBe("Red 1, Blue 2");
  expect(read(text).notes.map(worded).join()).toContain("sums up those above it");
});

test.each([
  ["snail,weight\nA,1\nB,2\nSubtotal,3\nC,4\nD,5\nSubtotal,9\nTotal,12", "A 1, B 2, C 4, D 5"],
  ["snail,weight\nSlow,1\nAverage,2\nFast,4", "Slow 1, Average 2, Fast 4"],
  ["snail,weight\nSlow,1\nFast,3\nAverage,2", "Slow 1, Fast 3, Average 2"],
  ["snail,chance\nA,25%\nB,25%\nTotal,50%", "A 1, B 1, Total 2"],
  ["snail,weight,steps\nA,1,5\nB,2,5\nSum,3,5", "A 1, B 2, Sum 3"],
  ["snail,weight\nRed,1\nBlue,2\nGreen,3", "Red 1, Blue 2, Green 3"],
  ["snail,chance\nA,0.166666667\nB,0.166666667\nC,0.666666667", "A 1, B 1, C 4"],
  ["snail,chance\nA,0.333333333\nB,0.666666667", "A 1, B 2"],
  ["snail,chance\nA,0.000771605\nB,0.999228395", "A 1, B 1295"],
  ["snail,chance\nA,0.123456789\nB,0.876543211", "A 123456789, B 876543211"],
  ["horse,chance,steps\n2,1/4,3\n3,3/4,4", "2 1, 3 3"],
  ["horse,chance,Remarks\n2,1/4,seen\n3,3/4,seen", "2 1, 3 3"],
  ["Lane,Crab,Probability\n1,Al,25%\n2,Bo,75%", "Al 1, Bo 3"],
])("%j is %s", (text, expected) => {
  expect(weights(text)).toBe(expected);
});

test("a last row that may be a total is kept, and says so", () => {
  expect(read("snail,weight\nRed,1\nBlue,2\nGreen,3").notes.map(worded)).toEqual([
    expect.stringMatching(/^Row 4, "Green".*If it is a total/),
  ]);
});

const FOX_AND_TOAD = [
  ["Fox", [1, 3], [1, -2]],
  ["Toad", [1, 1]],
];

test.each([
  "racer,move,chance,+/-,squares\nFox,Dash,50%,,3\nFox,Stumble,50%,-,2\nToad,Hop,100%,,1",
  "racer,chance,squares,way\nFox,50%,3,R\nFox,50%,2,L\nToad,100%,1,R",
  "racer,chance,squares,Dir.\nFox,50%,3,1\nFox,50%,2,-1\nToad,100%,1,1",
  "racer,move,chance,squares\nFox,Dash,50%,3\n,Trip,50%,-2\n,,100%,1\nToad,Hop,100%,1\nBoth,,200%,",
  "racer,move,weight,squares\nFox,Dash,1,3\nFox,Trip,1,-2\nFox,In all,2,1\nToad,Hop,1,1",
  "racer,chance,squares\nFox,50%,3\nFox,50%,-2\nToad,100%,1\nTotal,,2",
  "racer,chance,squares\nFox,50%,3\nDitto,50%,-2\nToad,100%,1",
  'racer,chance,squares\nFox,50%,3\nFox,50%,-2\nToad,100%,"1" ',
])("%j is the fox and the toad", (text) => {
  expect(figures(read(text).rules)).toEqual(FOX_AND_TOAD);
});

test.each(["chance\nFox,100%\nDitto,50%\nDitto,50%", "weight\nFox,1\nDitto,1\nDitto,1"])(
  "a racer may be called Ditto: %j",
  (rows) => {
    const text = `racer,${rows}`.replace("\n", ",squares\n").replace(/[\d%]$/gm, "$&,1");
    expect(read(text).rules.racers.map(({ name }) => name)).toEqual(["Fox", "Ditto"]);
  },
);

test.each([
  ["snail,weight\nA,3\nB,2\n\nSteps to win,5", { racers: [{ steps: 5 }, { steps: 5 }] }],
  ["Length: 70\nracer,chance,squares\nA,1,1\nB,1,1", { length: 70, laps: 2 }],
  ["racer,chance,squares,Laps,1\nA,1,1\nB,1,1", { length: 640, laps: 1 }],
  ["racer,chance,squares,,Laps,1\nA,1,1,,Course length,70\nB,1,1", { length: 70, laps: 1 }],
  ["Laps = 3\nFox\nDash 100% +3\nToad\nHop 100% +1", { laps: 3 }],
])("the setting in %j is read, with a note", (text, rules) => {
  const table = read(text);
  expect(table.rules).toMatchObject(rules);
  expect(table.notes.map(worded).join()).toContain("This is read as the");
});

test("each distance in a range is equally likely", () => {
  const { racers } = read(
    "racer,chance,squares\nA,40%,1 to 3 forward\n,60%,1–6 back\nB,50%,-1 to 2\n,50%,0 to 1",
  ).rules;
  expect(racers[0].moves.map(({ weight, squares }) => `${weight}:${squares}`).join(" ")).toBe(
    "4:1 4:2 4:3 3:-6 3:-5 3:-4 3:-3 3:-2 3:-1",
  );
  expect(racers.map((racer) => meanMove(moveChances(racer)))).toEqual([
    expect.closeTo(-1.3, 12),
    expect.closeTo(0.5, 12),
  ]);
});

test("a table that gives ties to a racer is marked as version 2, and reads back", () => {
  const { rules } = read("racer,chance,squares,length,laps,ties\nA,1,1,5,1,b\nB,1,1");
  expect(odds(rules)).toMatchObject({ racers: [{ win: 0 }, { win: 1 }], tie: 0 });
  const printed = writeTable(rules, true);
  expect(printed).toMatch(
    /^racer,move,weight,squares,length,laps,ties,snailfair version\nA,,1,1,5,1,B,2\n/,
  );
  expect(read(printed).rules).toEqual(rules);
});

test("a file that is not Unicode says so, and how to save it", () => {
  const notes = (encoding) =>
    read(Buffer.from("snail,chance\nZoë,50%\nAl,50%", encoding)).notes.map(worded);
  expect([notes("utf8"), notes("latin1")]).toEqual([
    [],
    [expect.stringMatching(/not Unicode.*UTF-8/)],
  ]);
});
