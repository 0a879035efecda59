// Sheets that pass for another layout, and must be read rightly or asked about.
import { expect, test } from "vitest";
import { proposalFor } from "../../../test/read-tally.ts";
import { compare, preset, readRules } from "../../index.ts";
import { pooled } from "./tally.ts";

const TWO_DICE = preset("two-dice");
const lines = (text) => text.replaceAll(" / ", "\n");

/** The first reading's wins by each snail's number, and the doubts about it. */
function firstOf(text) {
  const { groups, questions: doubts } = proposalFor(lines(text), TWO_DICE);
  const wins = Object.entries(pooled(groups).counts).map(([at, count]) => [+at + 1, count]);
  return { wins: Object.fromEntries(wins), doubts: doubts.map(({ code }) => code) };
}

test.each([
  "Ganador / El 7 / el siete / el 6 / Caracol 8",
  "Sieger / Die 7 / die Sieben / die Schnecke 6 / Schnecke 8",
  "Gagnant / Le 7 / le sept / l’escargot 6 / Escargot n° 8",
  "Hora;Ganador / 10:00;El 7 / 10:01;el caracol 7 / 10:02;el 6 / 10:03;8",
])("an article may stand before a name: %s", (text) =>
  expect(firstOf(text)).toEqual({ wins: { 6: 1, 7: 2, 8: 1 }, doubts: [] }),
);

test("a tally and counts that differ are asked about, and the class's are not their total", () =>
  expect(
    firstOf("Ganador;Recuento;Nuestras victorias;Victorias de la clase / 6;2;3;9 / 7;4;4;14"),
  ).toEqual({ wins: { 6: 2, 7: 4 }, doubts: ["several-counts"] }));

test.each(["7, 6, 7, 8, 5", "7 6 7 8 5", "el 7, el 6, siete, 8, 5"])(
  "a cell may list its winners: %s",
  (cell) =>
    expect(firstOf(`Grupo;Ganadores / A;${cell}`)).toEqual({
      wins: { 5: 1, 6: 1, 7: 2, 8: 1 },
      doubts: ["several-names"],
    }),
);

test("a refusal shows that a number will do for a name", () =>
  expect(() => compare(TWO_DICE, "Winner\n7\n13\n6")).toThrow('"Seven" (7)'));

test.each([
  "Snail;Rolls;Boxes",
  "Caracol;Tiradas;Cuadros",
  "Escargot;Lancers;Cases",
  "Schnecke;Würfe;Kästchen",
])("the worksheet's boxes are steps: %s", (header) => {
  const { rules } = readRules(`${header}\nA;2 to 6;3\nB;7 to 12;4`);
  expect(rules.racers.map(({ steps }) => steps)).toEqual([3, 4]);
});

test.each([
  "Seven: 3 wins / Six: 1 win",
  "Siete: 3 victorias / Seis: 1 victoria",
  "Sept : 3 victoires / Six : 1 victoire",
  "Sieben: 3 Siege / Sechs: 1 Sieg",
  "Winners: 7, 6, 7, 7",
  "Ganadores: 7, 6, 7, 7",
  "Gagnants : 7, 6, 7, 7",
  "Sieger: 7, 6, 7, 7",
  "Winner / 7 wins / 6 wins! / Seven won / 7",
  "Ganador / El 7 gana / 6 gana! / Siete ganó / 7",
  "Gagnant / Le 7 gagne / 6 gagne / Sept gagne / 7",
  "Sieger / Die 7 gewinnt / 6 gewinnt! / Sieben gewann / 7",
])("small words mean the same in each language: %s", (text) =>
  expect(firstOf(text)).toEqual({ wins: { 6: 1, 7: 3 }, doubts: [] }),
);
