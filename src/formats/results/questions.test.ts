// Sheets that are not certain. Each must be asked about, and its proposal can be accepted or overruled.
import { expect, test } from "vitest";
import { proposalFor, readTally } from "../../../test/read-tally.ts";
import { packed, row, sheetXml } from "../../../test/workbook.js";
import { compare, preset } from "../../index.ts";
import { worded } from "../../language/messages.ts";
import { choiceOf } from "./reading.ts";
import { pooled } from "./tally.ts";

const TWO_DICE = preset("two-dice");
const DICE = { game: "dice", targets: [6, 6], ordered: false };
const lines = (text) => text.replaceAll(" / ", "\n");
const codesIn = (text, ...rest) =>
  proposalFor(lines(text), ...rest).questions.map(({ code }) => code);

test.each([
  ["unalike", "Schnecke;Ist;Soll / 6;2;3 / 7;3;4 / 8;1;3"],
  ["unalike", "Snail,We got,Should get / 6,2,3 / 7,3,4 / 8,1,3"],
  ["unalike", "Snail,Owls,Bats / 6,1,1 / 7,1,2 / 8,0,1"],
  ["unalike", ",Owls,Bats / Six,1,1 / Seven,1,2 / Eight,0,1"],
  ["unalike", "Six,1,1 / Seven,1,2 / Eight,,1"],
  ["unalike", "Snail,6,7,8 / Prediction,1,4,1 / Red,2,3,1"],
  ["unalike", "Snail,Monday,Tuesday,Running total / 6,1,1,2 / 7,1,2,5 / 8,0,1,6"],
  ["unalike", "Toplam;Grup 1;Grup 2;Tahmin / Six;4;2;1 / Seven;5;6;3 / Eight;2;3;7"],
  ["unalike", "Caracol;Fans;Linces;Ñus;Lobos / 5;2;1;0;1 / 6;1;1;2;1 / 7;3;2;2;2"],
  ["unalike", "Group;Our snail;Monday;Tuesday;Friday / A;6;7;6;7 / B;8;7;7;9 / C;9;6;7;4"],
  ["not-one-winner", "Our snail;Race 1;Race 2;Race 3 / Six;7;6;7 / Eight;7;7;9 / Nine;6;7;4"],
  ["not-one-winner", "Race,Six,Seven,Eight / 1,1,2,3 / 2,2,1,3"],
  ["worked-out", "Group,6,7,8 / Red,2,1,0 / Blue,0,2,1 / Us lot,2,3,1"],
  ["worked-out", "Group,6,7,8 / Red,2,1,0 / Blue,0,2,1 / Prediction,1,4,1"],
  ["several-counts", "Snail,Tally,Total / 6,II,2 / 7,II,3 / 8,I,1"],
  ["several-counts", "Snail,Wins,,Snail,Wins / 2,0,,7,3 / 5,0,,8,1 / 6,2,,,"],
  ["unknown-counts", "Snail,Votes / 6,5 / 7,10"],
  ["unknown-counts", "Snail,Predicted wins / 6,5 / 7,10"],
  ["unknown-counts", "Salyangoz,Yüzde / Six,30 / Seven,45 / Eight,25"],
  ["ones", "Snail,Tally / 6,111 / 7,1111 / 8,11"],
  ["list-or-tally", "7,2"],
  ["tally-or-list", "Sevn,1"],
  ["unknown-results", "Name,Snail / Aa,7 / Bb,6 / Cc,7"],
  ["unknown-results", "Marca temporal;¿Qué caracol ganará? / 10:00;7 / 10:01;6 / 10:02;7"],
  ["unknown-results", "Name,Snail,Kazanan / Aa,Six,Ten / Bb,Six,Seven / Cc,Two,Seven"],
  ["unknown-results", "Who,Points / Speedy,3 / Zippy,4"],
  ["tally-or-list", "Speedy,3 / Zippy,4"],
  ["tally-or-list", "Snail,Result / Speedy,3 / Zippy,4"],
  ["tally-or-list", "Seven,lots / Six,few"],
  ["list-or-tally", "Group,1,2,3 / Red,7,6,7 / Blue,8,7,6"],
  ["single-dice", "Die 1,Die 2 / 3,4 / 2,2 / 3,1"],
  ["unexplained", "1. 3, 5 / 2. 1, 6 / 3. 2, 4"],
])("%s: %s", (code, text) => {
  expect(codesIn(text, TWO_DICE)).toContain(code);
  const proposal = proposalFor(lines(text), TWO_DICE);
  const choice = choiceOf({ ...proposal, questions: [] });
  expect(readTally(lines(text), TWO_DICE, "wins", "Us", choice).groups).toEqual(proposal.groups);
});

test.each([
  ["list-or-tally", "Rolls,Total / 5,2 / 40,1"],
  ["list-or-tally", "Rolls,Students / 5,2 / 40,1"],
  ["line-in-doubt", "game,rolls / 1,5 / 2,40 / 3,5 / The lot,50"],
  ["line-in-doubt", "Name,Rolls / Aa,12 / Bb,41 / Cc,7 / Max,41"],
  ["line-in-doubt", "Name,Rolls / Aa,12 / Bb,41 / Cc,7 / Dd,9 / Fewest,7 / Most,41"],
  ["line-in-doubt", "3 / 4 / 5 / 6 / 7 / 25"],
  ["several-results", "Name,Tries,Rolls / Aa,10,5 / Bb,30,40 / Cc,10,5"],
])("for dice, %s: %s", (code, text) => expect(codesIn(text, DICE)).toContain(code));

test("the last of six numbered games is a game, though it is the sum of the rest", () => {
  expect(compare(DICE, lines("Game,Rolls / 1,3 / 2,4 / 3,5 / 4,6 / 5,7 / 6,25")).trials).toBe(6);
});

test("the printed options accept a proposal, and with columns alone no row goes for its label", () => {
  const text = lines("Name,Rolls / Aa,12 / Bb,41 / Cc,7 / Max,41");
  expect(() => compare(DICE, text)).toThrow('{"columns":["group","result"],"skipRows":[5]}');
  expect(compare(DICE, text, { columns: "group,result", skipRows: [5] }).trials).toBe(3);
  expect(compare(DICE, text, { columns: "group,result" }).trials).toBe(4);
  expect(compare(DICE, text, { skipRows: [2, 5] }).trials).toBe(2);
  expect(() => compare(DICE, text, { skipRows: [9] })).toThrow("no row 9");
});

test("one bad cell is named", () => {
  const { problems } = readTally(lines("Snail,A,B / 6,1,2 / 7,3,4o / 8,1,1"), TWO_DICE);
  expect(problems.map(({ message }) => worded(message))).toEqual([
    expect.stringMatching(/^Row 3, "4o"/),
  ]);
});

test.each([
  ["en", "1,651"],
  ["de", "1.651"],
  ["es", "1.651"],
  ["fr", "1 651"],
])("thousands in %s are written %s", (lang, count) => {
  expect(compare(TWO_DICE, `Snail;Wins\n6;${count}\n7;2`, { lang }).trials).toBe(1653);
});

const sheet = (six, seven) =>
  sheetXml(
    [
      ["Snail", "Wins"],
      [6, six],
      [7, seven],
    ]
      .map(row)
      .join(""),
  );

test("a sheet for each group is added in one go, even where two are alike", () => {
  const book = (...names) =>
    packed(Object.fromEntries(names.map((name, at) => [name, at < 2 ? sheet(1, 2) : sheet(2, 4)])));
  const groupsIn = (bytes) => readTally(bytes, TWO_DICE).groups.map(({ name }) => name);
  expect(groupsIn(book("Group 1", "Group 2"))).toEqual(["Group 1", "Group 2"]);
  expect(groupsIn(book("Owls", "Bats", "All"))).toEqual(["Owls", "Bats"]);
  expect(() => compare(TWO_DICE, book("Owls", "Bats"))).toThrow('{"sheet":["Owls","Bats"]}');
  expect(compare(TWO_DICE, book("Owls", "Bats"), { sheet: ["Owls", "Bats"] }).trials).toBe(6);
  expect(pooled(readTally(book("A", "B", "C"), TWO_DICE).groups).counts).toEqual({ 5: 4, 6: 8 });
});
