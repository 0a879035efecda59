// Sheets that pass for another layout, and must be read rightly or asked about.
import { expect, test } from "vitest";
import { compare, preset, readRules } from "../../index.ts";
import { readingsOf } from "./read.ts";
import { pooled } from "./tally.ts";

const TWO_DICE = preset("two-dice");
const lines = (text) => text.replaceAll(" / ", "\n");

/** The first reading's wins by each snail's number, and the doubts about it. */
function firstOf(text) {
  const [{ groups, doubts }] = readingsOf(lines(text), TWO_DICE, "wins", "Us").readings;
  const wins = Object.entries(pooled(groups).counts).map(([at, count]) => [+at + 1, count]);
  return { wins: Object.fromEntries(wins), doubts: doubts.map(({ code }) => code) };
}

test.each([
  "Grupo;Nuestro caracol;Carrera 1;Carrera 2;Carrera 3 / A;9;7;6;7 / B;6;7;7;9 / C;8;6;7;4",
  "Group;Our snail;Monday;Tuesday;Friday / A;6;7;6;7 / B;8;7;7;9 / C;9;6;7;4",
  "Our snail;Race 1;Race 2;Race 3 / Six;7;6;7 / Eight;7;7;9 / Nine;6;7;4",
  "Group;A;B;C / Our snail;9;6;8 / Race 1;7;7;6 / Race 2;6;7;7 / Race 3;7;9;4",
])("winners beside a group's own snail are offered as winners: %s", (text) => {
  const { wins, doubts } = firstOf(text);
  expect(wins).toEqual({ 4: 1, 6: 2, 7: 5, 9: 1 });
  expect(doubts).toContain("list-or-tally");
});

test.each([
  "Ganador / El 7 / el siete / el 6 / Caracol 8",
  "Sieger / Die 7 / die Sieben / die Schnecke 6 / Schnecke 8",
  "Gagnant / Le 7 / le sept / l’escargot 6 / Escargot n° 8",
  "Hora;Ganador / 10:00;El 7 / 10:01;el caracol 7 / 10:02;el 6 / 10:03;8",
])("an article may stand before a name: %s", (text) =>
  expect(firstOf(text)).toEqual({ wins: { 6: 1, 7: 2, 8: 1 }, doubts: [] }),
);

test.each([
  "Ganador / Gana 7 / fue siete / fue 6 / Caracol 8",
  "Marca temporal;¿Qué caracol ganará? / 10:00;7 / 10:01;6 / 10:02;7",
  "Marca temporal;Nombre;¿Qué caracol ganará? / 10:00;Ana;7 / 10:01;Luis;6 / 10:02;Eva;7",
])("what cannot be read down is not simply read across: %s", (text) =>
  expect(() => compare(TWO_DICE, lines(text))).toThrow(),
);

test.each(["Lo eligieron", "Fans"])("%s does not pass for a group among equal ones", (heading) =>
  expect(
    firstOf(
      `Caracol;${heading};Linces;Ñus;Águilas;Lobos / 5;2;1;0;1;1 / 6;1;1;2;1;1 / 7;3;2;2;2;2 / 8;2;1;1;1;1`,
    ),
  ).toEqual({ wins: { 5: 3, 6: 5, 7: 8, 8: 4 }, doubts: ["maybe-counts"] }),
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
