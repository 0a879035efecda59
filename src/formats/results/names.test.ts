import { expect, test, vi } from "vitest";
import { compare, preset, readRules } from "../../index.ts";
import { inLanguage } from "../../language/language.ts";

// Made-up words stand beside real ones, which the lists of headings might know by themselves.
vi.mock("virtual:languages", () => ({
  LANGUAGES: ["en", "es", "fr", "de", "xx"],
  TERMS: {
    Speedy: { es: "Rápido", de: "Flitzer" },
    Zippy: { es: "Chispa", fr: "Éclair" },
    Slick: { fr: "Le Malin" },
    Tortoise: { es: "Tortuga", xx: "Kame" },
    Hare: { fr: "Lièvre", xx: "Usagi" },
    Seven: { de: "Sieben", xx: "Nana" },
    "A tie": { xx: "Hikiwake" },
  },
}));

function countsOf(rules, sheet, options) {
  const { racers, ties } = compare(rules, sheet, options);
  const rows = [...racers, ...(ties ? [{ name: "tie", ...ties }] : [])];
  return Object.fromEntries(
    rows.filter(({ count }) => count).map(({ name, count }) => [name, count]),
  );
}

test.each([
  ["classic", "Rápido,3\nÉclair,2\nLe Malin,1", { Speedy: 3, Zippy: 2, Slick: 1 }],
  ["classic", "Caracol RAPIDO,3\neclair,2", { Speedy: 3, Zippy: 2 }],
  [
    "classic",
    "Grupo,¿Cuántas veces ganó Rápido?,¿Cuántas veces ganó Chispa?\nA,3,2",
    { Speedy: 3, Zippy: 2 },
  ],
  ["sprint", "Tortuga,4\nLièvre,2", { Tortoise: 4, Hare: 2 }],
  ["sprint", "Kame,4\nUsagi,2\nHikiwake,1", { Tortoise: 4, Hare: 2, tie: 1 }],
  [
    "two-dice",
    "Winner\nSieben\nCaracol 7\nNana\nSchnecke Nr. 6\nEscargot n° 8",
    { Six: 1, Seven: 3, Eight: 1 },
  ],
])("%s is counted from %j in any language", (name, sheet, counts) => {
  for (const code of ["en", "de"])
    expect(inLanguage(code, {}, () => countsOf(preset(name), sheet))).toEqual(counts);
});

test("rolls are counted by a translated name too", () => {
  expect(countsOf(preset("two-dice"), "Nana,5\nSix,2", { of: "rolls" })).toEqual({
    Six: 2,
    Seven: 5,
  });
});

test("a racer's own name wins over another's translation", () => {
  const { rules } = readRules("snail,weight\nSpeedy,1\nFlitzer,1");
  expect(countsOf(rules, "Flitzer,3\nRápido,1")).toEqual({ Speedy: 1, Flitzer: 3 });
  expect(countsOf(rules, "Schnecke Flitzer,3\nSpeedy,1")).toEqual({ Speedy: 1, Flitzer: 3 });
  expect(
    countsOf(rules, "Group,How many times did Flitzer win?,How many times did Speedy win?\nA,3,1"),
  ).toEqual({ Speedy: 1, Flitzer: 3 });
});
