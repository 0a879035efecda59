import { expect, test } from "vitest";
import { readTally } from "../../../test/read-tally.ts";
import { preset, readRules } from "../../index.ts";
import { worded } from "../../language/messages.ts";
import { pooled } from "./tally.ts";
import { writeTally } from "./write.ts";

const TWO_DICE = preset("two-dice");
const DICE = { game: "dice", targets: [6, 6], ordered: false };
const read = (text, rules = TWO_DICE, of = "wins") => readTally(text, rules, of, "Us");
const countsIn = (...args) => {
  const tally = read(...args);
  return tally.ok ? pooled(tally.groups).counts : tally.problems;
};

test.each([
  "Snail,Frequency\n6,2\n7,3\n8,1\nTotal,6",
  "6,2\n7,3\n8,1",
  "Six: 2\nseven: 3\nEIGHT: 1",
  "6 2\n7 3\n8 1",
  "Table,Game 1 winner,Game 2 winner,Game 3 winner\n1,8,7,7\n2,7,6,6",
  "Group,Race 1,Race 2,Race 3\nRed,8,7,7\nBlue,7,6,6",
  "Die 1,Die 2,Result\n3,3,6\n2,4,6\n3,4,7\n2,5,7\n6,1,7\n4,4,8",
  "Year 7 snail race, 14 March\n\nSnail 5 - 0 wins\nSnail 6 - 2 wins\nSnail 7 - 3 wins\nSnail 8 - 1 win",
  "```csv\nGroup,６,7E+00,８\nRed,２,3,1\n```",
  "Our races\n\nSnail;Tally;Frequency\nSix;||;2\nSeven;|||;3\nEight;|;1\nNine;;0",
  "| Snail | Wins |\n|---|---|\n| 6 | 2 |\n| 7 | 3 |\n| 8 | 1 |",
  "Group,6,7,8,Total\nRed,2,1,,3\nBlue,0,2,1,3\nTotal,2,3,1,6",
  "Group\tSix\tSeven\tEight\n1\t2\t1\t0\n2\t0\t2\t1",
  "Snail,6,7,8\nWins,2,3,1",
  ",Snail,6,7,8\n,Wins,2,3,1",
  "7, 6, 7, 8, 6, 7.",
  "Snail,Red,Blue,Total\n6,2,0,2\n7,1,2,3\n8,,1,1",
  "Snail,1,2,3\n6,2,0,0\n7,1,1,1\n8,,1,",
  "group,winner,count\nA,6,2\nA,7,1\nB,7,2\nB,8,1",
  "Snail,Total\n6,2\n7,3\n8,1",
  "Name,Winner\nAa,7\nBb,6\nCc,7\nDd,8\nEe,6\nFf,7",

  "Name,Die 1,Die 2,Total\nAa,3,3,6\nBb,2,4,6\nCc,3,4,7\nDd,2,5,7\nEe,6,1,7\nFf,4,4,8",
  "7\n6\n7\n8\n6\n7",
  "Winner\nSnail 7\nSnail 6\nSnail 7\nSnail 8\nSnail 6\nSnail 7",
  `Timestamp,Your group,Which snail won?\n${[7, 6, 7, 8, 6, 7].map((won, at) => `2026/01/05 9:1${at},${1 + (at % 2)},${won}`).join("\n")}`,
  `trial,seed,outcome,winner,turns\n${"Seven Six Seven Eight Six Seven"
    .split(" ")
    .map((won, at) => `${at + 1},x-${at},win,${won},${10 + at}`)
    .join("\n")}`,
  `Race,Winner\n${[7, 6, 7, 8, 6, 7].map((won, at) => `${at + 1},${won}`).join("\n")}`,
])("%j is two wins for Six, three for Seven and one for Eight", (text) => {
  expect(countsIn(text)).toEqual({ 5: 2, 6: 3, 7: 1 });
});

test.each([
  "5\n40\n5",
  "5, 40, 5",
  "5 40 5",
  "Game,Rolls\n1,5\n2,40\n3,5\nTotal,50",
  "rolls,frequency\n5,2\n40,1",
  "Red,5,40\nBlue,5",
  "trial,seed,outcome,winner,turns\n1,a,win,,5\n2,b,win,,40\n3,c,win,,5",
])("%j is three games of dice", (text) => {
  expect(countsIn(text, DICE)).toEqual({ 5: 2, 40: 1 });
});

test("ties are counted in a race, and rolls go to the snail that owns them", () => {
  expect(countsIn("winner\nHare\nTortoise & Hare\ntie\nthe hare", preset("sprint"))).toEqual({
    1: 2,
    2: 2,
  });
  const { rules } = readRules("snail,rolls\nLow,2 to 6\nHigh,7-12");
  expect(countsIn("roll,count\n2,1\n6,4\n9,2", rules, "rolls")).toEqual({ 0: 5, 1: 2 });
});

test.each([
  ["Snail,Wins\nSevn,3\nSix,1", '"Sevn": This matches nobody'],
  ["Group,6,7,8,13\nRed,1,1,1,1", '"13": This matches nobody'],
  ["Snail,Wins\n7,3\n6,1\nTotal,5", "add up to 4"],
  ["Group,6,7,8,Total\nRed,1,1,1,4", "add up to 3"],
  ["Snail,Wins\n7,2.5\n6,-1", "whole number"],
  ["snail,chance,steps\n6,50%,3\n7,50%,3", "table of rules"],

  ["", "No results"],
])("%j is refused: %s", (text, reason) => {
  expect(worded(read(text).problems[0].message)).toContain(reason);
});

test.each(["Snail,Frequency\n6,2\n7,3", "Group,6,7,8\nRed,2,1,0"])(
  "%j is not taken for rules",
  (text) => {
    expect(readRules(text).problems[0].message).toContain("tally of results");
  },
);

test("one group's saved results read back when they come to exactly 100", () => {
  const groups = [{ name: "Owls", counts: { 5: 40, 6: 60 } }];
  expect(read(writeTally(TWO_DICE, groups), TWO_DICE).groups).toEqual(groups);
});

test.each([TWO_DICE, preset("sprint"), DICE])("saved results of $game read back", (rules) => {
  const groups = [
    { name: "=Red, too", counts: { 1: 4, 2: 1 } },
    { name: "2", counts: { 1: 3 } },
  ];
  expect(read(writeTally(rules, groups), rules).groups).toEqual(groups);
});

test.each([
  ...["Sum", "Whole class", "", "All groups"].map(
    (label) => `Group,6,7,8\nRed,2,1,0\nBlue,0,2,1\n${label},2,3,1`,
  ),
  "Group,6,7,8\nRed,2,1,0\nBlue,0,2,1\nTotal,2,3,1\nAverage,1,1.5,0.5\n%,33%,50%,17%",
  "Group,6,7,8\nTotal,2,3,1\nRed,2,1,0\nBlue,0,2,1",
  "Group,6,7,8\nRed,2,1,0\nAll Stars,0,2,1",
  "Snail,Wins\n6,2\n7,3\n8,1\n,6",
  "Snail,Red wins,Blue wins\n6,1,0\n7,1,2\n8,0,1\n6,0,1",
  "Snail,Red tally,Blue tally\n6,||,\n7,|,||\n8,,|",
  "Snail,Red tally,Red wins,Blue tally,Blue wins\n6,||,2,,0\n7,|,1,||,2\n8,,0,|,1",
  "Snail,Races,Wins\n6,6,2\n7,6,3\n8,6,1",
  "Snail,Lane,Number of wins\n6,1,2\n7,2,3\n8,3,1",
  "Snail,Red,Blue,Frequency\n6,2,0,2\n7,1,2,3\n8,0,1,1",
])("in %j each race is counted once", (text) => {
  expect(countsIn(text)).toEqual({ 5: 2, 6: 3, 7: 1 });
});

test.each([
  "game,rolls\n1,5\n2,40\n3,5\nSum,50\nMean,16.67",

  "Red,5\nAll Stars,40,5",
  "Nr,Result\n1,5\n2,40\n3,5",
  "Try,Result\n1,5\n2,40\n3,5",
  "Rolls,Group\n5,1\n40,1\n5,2",
])("in %j each game of dice is counted once", (text) => {
  expect(countsIn(text, DICE)).toEqual({ 5: 2, 40: 1 });
});

test("whatever is left out is named", () => {
  const { notes } = read("Snail,Races,Wins\n6,5,2\n7,5,3\nAverage,5,2.5");
  expect(notes.map(worded).join()).toMatch(/"Average".*not read.*not read: "Races"/);
});

test.each(["1,2", "7,3,11"])("our own sheet for snails called %s reads back", (names) => {
  const rows = names.split(",").map((name) => `${name},1`);
  const { rules } = readRules(`snail,weight\n${rows.join("\n")}`);
  const groups = [{ name: "Red", counts: { 0: 4, 1: 7 } }];
  expect(read(writeTally(rules, groups), rules).groups).toEqual(groups);
});

const sheet = (header, row) => [header, ...[7, 6, 7, 8, 6, 7].map(row)].join("\n");

test.each([
  "Winner,Tally,Ours,Class\nSix,||,2,\nSeven,|||,3,\nEight,|,1,",
  "Winner,Tally,Ours,Class\nSix,||,2,7\nSeven,|||,3,12\nEight,|,1,6",
  "Winner,Tally,Ours,Class\nSix,,,2\nSeven,,,3\nEight,,,1",
  "Snail,6,7,8\nTally,||,|||,|\nFrequency,2,3,1",

  ...["Prediction", "Votes", "Rank", "Out of", "Ways to roll it"].map(
    (other) => `Snail,${other},Wins\n6,5,2\n7,10,3\n8,4,1`,
  ),

  "Seven x3\nSix x2\nEight x1",

  "Group,Six,Seven,Eight,Remarques\nRed,2,1,0,lost a die\nBlue,0,2,1,",
  "Snail,Owls,Bats,Cats,Total\n6,1,1,0,2\n7,1,1,1,3\n8,0,0,1,1",

  "7 6 7 8 6 7",
  "7, 6, 7, 8, 6, 7",
  "7 6 7\n7 6 8",
  "Seven, Six\nSeven, Eight\nSix, Seven",

  sheet("Timestamp,Which snail did you pick?,Which snail won?", (won) => `1/2/26 9:00,12,${won}`),
  sheet("Who do you think will be the winner?,Winner", (won) => `Twelve,${won}`),
  sheet("Timestamp,Which snail won?,How many rolls did it take?", (won) => `1/2/26 9:00,${won},22`),
])("%j is read as its writer meant it", (text) => {
  expect(countsIn(text)).toEqual({ 5: 2, 6: 3, 7: 1 });
});

test.each(["Race,Winner,Rolls\n1,7,22\n2,6,19", "Winner,Rolls\n7,22\n6,19"])(
  "%j is two races, though no winner comes twice",
  (text) => expect(countsIn(text)).toEqual({ 5: 1, 6: 1 }),
);

test.each([
  "Snail,Won,Lost\n6,2,4\n7,3,3\n8,1,5",
  "Snail,1st,2nd,3rd\n6,2,1,3\n7,3,3,0\n8,1,2,3",

  "Our race,\nRoom 4,2026-03-12\n,\nSnail,Observed\n6,2\n7,3\n8,1",
  "Winners: 7, 6, 7, 8, 6, 7",
  sheet("Race,1st,2nd", (won, at) => `${at + 1},${won},9`),
  sheet("Race,Six,Seven,Eight,Winner", (won, at) => `${at + 1},4,5,3,${won}`),
  sheet("Race,6,7,8", (won, at) =>
    [at + 1, ...[6, 7, 8].map((each) => (each === won ? "x" : ""))].join(),
  ),
])("in %j only wins are counted", (text) => {
  expect(countsIn(text)).toEqual({ 5: 2, 6: 3, 7: 1 });
});

test.each([
  "Game,1,2,3\nRolls,5,40,5",

  "Number of rolls,Number of pupils\n5,2\n40,1",
])("in %j only games of dice are counted", (text) => {
  expect(countsIn(text, DICE)).toEqual({ 5: 2, 40: 1 });
});

test("columns that are added up are named", () => {
  expect(read("Snail,Red,Blue\n6,1,2\n7,3,4").notes.map(worded).join()).toContain(
    'added up: "Red" and "Blue"',
  );
});

test("a small group that happens to equal the others' sum is still a group", () => {
  expect(countsIn("group,6,7,8\nRed,1,0,0\nBlue,0,1,0\nGreen,1,1,0")).toEqual({ 5: 2, 6: 2 });
});

test("numbers that explain one another by luck leave nothing out in silence", () => {
  const grid = "5,6,1,4\n2,5,2,6\n4,3,1,3\n3,5,2,6";
  const dice = `Die A,Die B\n${["4,1", "2,5", "3,3", "3,3", "6,6", "4,2", "1,6", "4,6", "5,2", "2,1"].join("\n")}`;
  const sizeOf = ({ ok, groups }) =>
    ok ? Object.values(pooled(groups).counts).reduce((a, b) => a + b) : "asked";
  expect([16, "asked"]).toContain(sizeOf(read(grid, TWO_DICE, "rolls")));
  expect([10, "asked"]).toContain(sizeOf(read(dice, TWO_DICE, "rolls")));
});
