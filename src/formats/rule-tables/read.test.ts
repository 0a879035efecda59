import { describe, expect, test } from "vitest";
import { MOUNTAINS } from "../../games/race/presets.ts";
import { isAboutMoney } from "../../input/money.ts";
import { worded } from "../../language/messages.ts";
import { PRESETS } from "../rules/rules.ts";
import { readTable } from "./read.ts";
import { writeTable } from "./write.ts";

function rulesIn(text) {
  const table = readTable(text);
  expect(table.problems).toBeUndefined();
  return table.rules;
}

const messages = (text) =>
  readTable(text)
    .problems?.map(({ message }) => worded(message))
    .join("\n");
const snails = (column, cells) =>
  `snail\t${column}\n${cells.map((cell, at) => `S${at}\t${cell}`).join("\n")}`;
const withMove = (cell) => `racer\tchance\tsquares\nA\t1\t${cell}\nB\t1\t1`;

test.each(PRESETS)("$name reads back as itself", (preset) => {
  expect(readTable(writeTable(preset, true), preset.name)).toEqual({
    ok: true,
    rules: preset,
    notes: [],
    unstated: [],
  });
});

test("length, laps, steps and payout have their usual values if left out", () => {
  expect(rulesIn(withMove(2))).toMatchObject({ length: MOUNTAINS.length, laps: 2 });
  expect(rulesIn(snails("weight", [1, 1, 1, 1]))).toMatchObject({
    payout: 3,
    racers: Array(4).fill({ steps: 10 }),
  });
});

describe("layouts", () => {
  const expected = [
    {
      name: "Fox",
      moves: [
        { name: "Long run", weight: 3, squares: 4 },
        { name: "Slip", weight: 1, squares: -2 },
      ],
    },
    { name: "Old Toad", moves: [{ name: "Hop", weight: 1, squares: 1 }] },
  ];
  test.each([
    [
      "merged cells lost",
      "Animal\tMove type\tPercentage of the time\tActual move\nFox\tLong run\t75%\t4 squares to the right\nSlip\t25%\t2 squares to the left\nOld Toad\tHop\t100%\t1 square to the right",
    ],
    [
      "names as headings",
      "racer,move,chance,squares\nFox\n,Long run,.75,4\n,Slip,.25,-2\nOld Toad\n,Hop,1,1",
    ],
    [
      "mixed rows and cases",
      "racer,move,weight,squares\nFox,Long run,6,4\nOld Toad,Hop,5,1\nFOX.,Slip,2,-2",
    ],
    [
      "a direction column",
      "racer,move,chance,squares,which way\nFox,Long run,75,4,forward\n,Slip,25,2,back\nOld Toad,Hop,100,1,",
    ],
    [
      "a column of signs",
      "racer,move,chance,squares,sign\nFox,Long run,75,4,+\n,Slip,25,2,-\nOld Toad,Hop,100,1,+",
    ],
    [
      "ditto marks and a footnote",
      "racer,move,weight,squares\nFox,Long run,3,4\n-,Slip,1,-2\nOld Toad,Hop,1,1\nNote: slips stop at square 1",
    ],
    [
      "steps for squares",
      "Name,Move,Probability (%),Steps\nFox,Long run,75,4\n,Slip,25,-2\nOld Toad,Hop,100,1",
    ],
    [
      "move for squares",
      "Contender;Type;%;Move\nFox;Long run;75;4\n;Slip;25;-2\nOld Toad;Hop;100;1",
    ],
    [
      "totals and a repeated header",
      "racer,move,chance,squares\nFox,Long run,75%,4\n,Slip,25%,-2\n,Total,100%,\nracer,move,chance,squares\nOld Toad,Hop,100%,1",
    ],
    [
      "spaces before quotes",
      'racer, move, chance, squares\n"Fox", "Long run", "0,75", 4\n, "Slip", "0,25", -2\nOld Toad, Hop, 1, 1',
    ],
    [
      "tabs that line up",
      "racer\t\tmove\t\tchance\tsquares\nFox\t\tLong run\t75%\t4\n\t\tSlip\t\t25%\t-2\nOld Toad\tHop\t\t100%\t1",
    ],
    [
      "a drawn box",
      "+--+--+\n| racer | move | chance | squares |\n+--+--+\n| **Fox** | Long run | 75% | 4 |\n| &nbsp; | Slip | 25% | \\-2 |\n| Old Toad | Hop | 100% | 1 |\n+--+--+\n\nFrom the handout.",
    ],
  ])("%s", (_, text) => {
    expect(rulesIn(text).racers).toEqual(expected);
  });

  test("whatever is passed over gets a note", () => {
    expect(
      readTable("Class 7\nsnail,colour,chance\nA,red,50%\nB,blue,50%\nTotal,,100%").notes.map(
        worded,
      ),
    ).toEqual([
      'Columns that are not read: "colour".',
      'Row 1, "Class 7": This row is not part of the table, and is not read.',
      'Row 5, "Total": This row sums up those above it, and is not read.',
    ]);
  });
});

test.each([
  [
    ["50%", "50,00 %"],
    [1, 1],
  ],
  [
    ["1/2", ".25", "25% of the time"],
    [2, 1, 1],
  ],
  [
    ["1 in 4", "¾"],
    [1, 3],
  ],
  [
    ["33⅓%", "66 2/3 %"],
    [1, 2],
  ],
  [
    ["20", "80"],
    [1, 4],
  ],
  [
    ["1", "0"],
    [1, 0],
  ],
  [
    ["1", "99"],
    [1, 99],
  ],
  [
    ["0.166666666666667", "0.833333333333333"],
    [1, 5],
  ],
  [
    ["2.77777777777778%", "97.2222222222222%"],
    [1, 35],
  ],
  [
    ["0.486486486486487", "0.513513513513513"],
    [18, 19],
  ],
  [
    ["1E-05", "0.99999"],
    [1, 99_999],
  ],
])("the chances %j are the weights %j", (cells, weights) => {
  const table = readTable(snails("chance", cells));
  expect([table.rules.racers.map(({ weight }) => weight), table.notes]).toEqual([weights, []]);
});

test("a total that misses only by rounding is scaled, with a note", () => {
  const table = readTable(snails("chance", ["33%", "33%", "33%"]));
  expect(table.rules.racers.map(({ weight }) => weight)).toEqual([1, 1, 1]);
  expect(worded(table.notes[0])).toContain("total 99%");
  expect(readTable(snails("chance", Array(6).fill("17%"))).ok).toBe(true);
  expect(messages(snails("chance", ["33.0%", "33.0%", "33.0%"]))).toContain("total 99%");
  expect(messages(snails("chance", ["0.3", "0.3", "0.3"]))).toContain("total 90%");
  expect(messages(snails("chance", ["1/3", "1/3", "33/100"]))).toContain("not 100%");
});

test.each([
  ["+3", 3],
  ["−6", -6],
  ["– 6", -6],
  ["—6", -6],
  ["3 squares to the right", 3],
  ["6 back", -6],
  ["Back 6 spaces", -6],
  ["move two squares left", -2],
  ["No move at all", 0],
  ["-0", 0],
  ["3.0", 3],
  ["-1.2E+01", -12],
  ["-10,000", -10_000],
])("the move %j is %i", (cell, squares) => {
  expect(rulesIn(withMove(cell)).racers[0].moves[0].squares).toBe(squares);
});

test.each([
  [withMove("-6 back"), 'Row 2, "-6 back": This gives two directions'],
  [withMove("3 up"), "not a move"],
  [withMove("-"), "not a move"],
  [withMove("1.5"), "whole number"],
  [withMove("1.000"), "whole number"],
  [
    "racer,move,chance,squares\nA,Slip,50%,6\nA,Run,50%,3\nB,Run,1,1",
    'Row 2, "6": This move sounds like a slip',
  ],
  ["racer,weight,squares\nA,0,5,3\nB,1,1", 'Row 2, "3": This cell has no heading'],
  ["racer,weight,squares\n,1,3\nA,1,1\nB,1,1", "Row 2: This move belongs to no racer"],
  ["racer,weight,squares\nA,1,1\nB,1,1\nC", 'Row 4, "C": This racer has no moves'],
  ["racer,weight,squares\nA,1,0\nB,1,-1", "No racer can ever finish"],
  ["racer,weight,squares,laps\nA,1,1,2\nB,1,1,3", "An earlier row gives the laps as 2"],
  ["racer,chance,weight,squares\nA,1,1,1\nB,1,1,1", "Two columns give the chance"],
  ["racer,move type,chance\nA,Hop,1\nB,Hop,1", "no squares column"],
  ['racer\tweight\tsquares\nA\t1\t1\n"\t1\t2\n"\t1\t3', "joined two rows"],
  ['snail,weight\n"A,1\nB,1', "Row 2"],
  ["snail,weight,steps\nA,1,3\nB,1,", "this one has none"],
  ["snail,weight\nA,1\na,1", "Two snails have this name"],
  ["snail,weight,dice\nA,1,2\nB,1,", "Two dice need the weights"],
  [
    snails("chance", ["2-Jan", "1/2/2026"]),
    /Row 2, "2-Jan": .*date.*\nRow 3, "1\/2\/2026": .*date/,
  ],
  [snails("chance", ["1/0", "-1"]), /not a chance.*\n.*negative/],
  [snails("weight", ["1,000", "5"]), "thousands or a decimal"],
  [snails("weight", [0, 0]), "all 0"],
  ["Red,1/3,2\nBlue,2/3,2", "No header"],
  [" \n", "empty"],
  ["snail,chance,squares moved\nA,50%,3\nB,50%,1", "A snail always moves one step"],
  ["snail,chance,steps (per move)\nA,50%,3\nB,50%,1", 'call it "steps"'],
  ["snail,chance,finish\nA,50%,3\nB,50%,1", 'call it "steps"'],
  ["racer,chance,squares,size of course\nA,1,1,70\nB,1,1", 'call it "length"'],
  [withMove("Go back to square one"), "not a move"],
  [withMove("go back to 1"), "not a move"],
  [withMove("move square 10"), "not a move"],
  ["racer,chance,squares,way\nA,1,1,up\nB,1,1,down", 'Row 2, "1 up": This is not a move'],
  ["racer,chance,squares,backwards?\nA,1,1,no\nB,1,1,yes", "not a move"],
  ["snail,weight\nA,3\nB,2\n\nFinish line at,20", "looks like a setting"],
  ["snail,weight\nA,3\nB,2\n\nLaps,2", "no setting for the laps"],
  ["racer,chance,squares,laps\nA,1,1,2\nB,1,1\n\nLaps,1", "An earlier row gives the laps as 2"],
  ["racer,chance,squares,head start\nA,1,1,5\nB,1,1,0", "seems to change the game"],
  ["racer,chance,x,squares\nA,50%,,3\nA,50%,-,2\nB,1,,1", 'call it "direction"'],
  ["racer,chance,squares,ties\nA,1,1,C\nB,1,1", '"share", "A" or "B", not "C"'],
  [withMove("1 to 101 forward"), "1 to 100"],
  [withMove("-1-3"), "ambiguous"],
  ["Fox\nDash 50% 3 forward\nTrip 50% 2 squares down\nToad\nHop 100% 1 forward", "not a move"],
  ["Fox\nDash 50% 3\nTrip 50% - 2\nToad\nHop 100% 1", "not a move"],
  [
    "Fox\nDash 50% 3 forward\nTrip 40% 2 back\nToad\nHop 100% 1 forward",
    /^Row 3: The chances of "Fox" total 90%[^\n]*$/,
  ],
  [
    "Animal Move Chance Squares Fox Dash 50% 3 Trip 50% -2 Toad Hop 100% 1",
    /^[^\n]*The layout is the trouble[^\n]*$/,
  ],
  [snails("weight", ["50%", 30, 20]), "mix percentages"],
  ["racer,weight,squares\nA,1,1\nB,1,1\nracer,weight,squares\nA,1,2", "second table"],
  ["snail,weight,snailfair version\nA,1,3\nB,1,", "newer version"],
])("%j is refused", (text, reason) => {
  expect(messages(text)).toMatch(reason);
});

test.each([
  "snail,chance,# of steps\nA,25%,2\nB,75%,2\n,100%,",
  "snail,weight (g),Chance to move,Steps to finish line\nA,12,25%,2\nB,20,75%,2",
  "Snail #,Name,Probability,Steps\nA,Al,0.25,2\nB,Bo,0.75,2",
  "snail,weight,squares,payout\nA,1,2,1 to 1\nB,3,2\nTotal weight,4",
])("%j is two snails", (text) => {
  expect(rulesIn(text)).toMatchObject({
    payout: 1,
    racers: [
      { name: "A", weight: 1, steps: 2 },
      { name: "B", weight: 3, steps: 2 },
    ],
  });
});

test("a slip that goes forward among signed moves gets a note", () => {
  expect(readTable("racer,move,chance,squares\nA,Slip,1,6\nB,Slip,1,-2").notes.map(worded)).toEqual(
    [expect.stringMatching(/^Row 2, "6".*minus sign/)],
  );
});

test("names lose their control codes, and never become formulas", () => {
  const rules = rulesIn("snail,weight\n\x1b[31mRed\x1b[0m\u202e\x07,1\n=SUM(A1),1\n-5,1\n''@x,1");
  expect(rules.racers.map(({ name }) => name)).toEqual(["Red", "=SUM(A1)", "-5", "'@x"]);
  expect(writeTable(rules, false)).toBe(
    "snail,weight,steps\nRed,1,10\n'=SUM(A1),1,10\n-5,1,10\n''@x,1,10\n",
  );
});

test("a name cannot be buried in accents", () => {
  const { name } = rulesIn(`snail,weight\nx${"\u0316\u0301".repeat(200_000)},1\nB,1`).racers[0];
  expect(name).toHaveLength(31);
});

const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at)).join("\n");
const setting = (header, rest) => (value) => `${header}\nA,1,1,${value}\n${rest}`;

test.each([
  ["snails", 24, 25, (count) => snails("weight", Array(count).fill(1)), "2 to 24"],
  ["snails", 2, 1, (count) => snails("weight", Array(count).fill(1)), "2 to 24"],
  [
    "racers",
    24,
    25,
    (count) => `racer,weight,squares\n${rows(count, (at) => `R${at},1,1`)}`,
    "2 to 24",
  ],
  [
    "moves",
    100,
    101,
    (count) => `racer,weight,squares\nB,1,1\n${rows(count, () => "A,1,1")}`,
    "1 to 100",
  ],
  ["squares", 10_000, 10_001, withMove, "10,000"],
  ["squares", -10_000, -10_001, withMove, "10,000"],
  [
    "total weight",
    1e9,
    1e9 + 1,
    (total) => snails("weight", [7, 7 * (total - 1)]),
    "1,000,000,000",
  ],
  ["length", 10_000, 10_001, setting("racer,weight,squares,length", "B,1,1"), "2 to 10,000"],
  ["length", 2, 1, setting("racer,weight,squares,length", "B,1,1"), "2 to 10,000"],
  ["laps", 20, 21, setting("racer,weight,squares,laps", "B,1,1"), "1 to 20"],
  ["laps", 1, 0, setting("racer,weight,squares,laps", "B,1,1"), "1 to 20"],
  ["steps", 100, 101, (steps) => `snail,weight,steps\nA,1,${steps}\nB,1,1`, "1 to 100"],
  ["steps", 1, 0, (steps) => `snail,weight,steps\nA,1,${steps}\nB,1,1`, "1 to 100"],
  ["payout", 10_000, 10_000.01, setting("snail,weight,steps,payout", "B,1,1"), "10,000"],
  [
    "bytes",
    1e6,
    1e6 + 1,
    (size) => Buffer.from(snails("weight", [1, 1]).padEnd(size, "\n")),
    "1 MB",
  ],
])("%s: %d is allowed and %d is not", (_, allowed, tooFar, table, limit) => {
  expect(messages(table(allowed))).toBeUndefined();
  expect(messages(table(tooFar))).toContain(limit);
});

test("rolls under a teacher's headings are read, and the dice that are assumed are named", () => {
  const { rules, notes } = readTable(
    "Snail\tMoves when you roll\tBoxes\nOdd\t3 5 7\t4\nEven\t2 4\t3",
  );
  expect(rules.racers).toMatchObject([
    { rolls: [3, 5, 7], steps: 4 },
    { rolls: [2, 4], steps: 3 },
  ]);
  expect(notes.map(worded).join()).toContain("sums of two dice");
});

test("a ditto mark is one whatever invisible characters come with it", () => {
  const { rules } = readTable("racer,chance,squares\nA,50%,2\n\u200b〃,50%,-1\nB,100%,1");
  expect(rules.racers.map(({ name, moves }) => [name, moves.length])).toEqual([
    ["A", 2],
    ["B", 1],
  ]);
});

test.each([
  ["snail,weight,payout\nA,1,lots\nB,1", true],
  ["snail,weight,payout\nA,1,2\nB,1,3", true],
  ["snail,weight,payout,payout\nA,1,2,2\nB,1", true],
  ["snail,weight,pays\nA,1,2\nB,1", true],
  ["snail,weight\nA,1\nB,1\nPayout: 2", true],
  ["racer,chance,squares,payout\nA,1,1,2\nB,1,1", true],
  ["racer,chance,squares\nA,1,1\nB,1,1\nPayout: 2", true],
  ["snail,weight,steps\nA,1,fifty per cent\nB,1,2", false],
])("what is said of %j is about money: %s", (text, expected) => {
  const { problems, notes } = readTable(text);
  expect(isAboutMoney(problems?.[0].message ?? notes[0])).toBe(expected);
});

test.each([
  [
    "a caption under it",
    "| snail | weight |\n|---|---|\n| A | 1 |\n| B | 2 |\n\n**Table 2** | How each moves.",
  ],
  ["a total of its steps alone", "snail,chance,steps\nA,1/3,3\nB,2/3,6\nTotal,,9"],
])("a table with %s has only its racers", (_, text) => {
  expect(readTable(text).rules.racers.map(({ name, weight }) => [name, weight])).toEqual([
    ["A", 1],
    ["B", 2],
  ]);
});

test("a snail that has lost its chance is no caption", () => {
  expect(readTable("snail,weight\nA,1\nB,2\n\nC,").ok).toBe(false);
  expect(readTable("snail,weight\nA,1\nB,2\n\nC,three").ok).toBe(false);
});
