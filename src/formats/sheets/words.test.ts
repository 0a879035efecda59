// Tables and sheets as teachers head them in Spanish, French and German.
import { describe, expect, test, vi } from "vitest";
import { bankroll, check, compare, odds, preset, readRules } from "../../index.ts";

// A language of our own, so that these tests do not change with the catalogues.
vi.mock("virtual:languages", () => ({
  LANGUAGES: ["en", "nl"],
  TERMS: { Hare: { nl: "Háás" }, Zippy: { nl: "Vlugge" }, steps: { nl: "stappen" } },
}));
vi.mock("virtual:catalogues", () => ({
  CATALOGUES: {
    nl: {
      "Row {row}, {cell}: {about}": "Rij {row}, {cell}: {about}",
      "This is not a chance. Write one such as 50%, 1/2 or 0.5.": "Dit is geen kans.",
    },
  },
}));

/** As written, without accents, with umlauts spelt out, and in capitals. */
function spellings(text) {
  const bare = (each) => each.normalize("NFD").replace(/\p{M}/gu, "");
  return [text, bare(text), bare(text.replace(/[äöü]/g, "$&e")), text.toUpperCase()];
}

function rulesIn(text) {
  const table = readRules(text);
  expect(table.problems, text).toBeUndefined();
  return table.rules;
}

const movesOf = ({ racers }) =>
  racers.map(({ moves }) => moves.map(({ weight, squares }) => `${weight}:${squares}`).join(" "));

describe("rule tables", () => {
  test.each([
    `Animal;Tipo de movimiento;Porcentaje del tiempo;Movimiento real;Longitud del recorrido;Nº de vueltas;Empate
Zorro;Carrera;62,5 %;avanza 5 casillas a la derecha;80 casillas;3;Sapo
;Tropiezo;25 por ciento;dos casillas hacia atrás
;Siesta;1 de cada 8;no se mueve
Total;;100 %;
Sapo;Salto;100 %;de 1 a 2 casillas`,
    `Longueur du parcours : 80
Nombre de tours : 3
En cas d’égalité : Crapaud
Coureur;Déplacement;Probabilité (en %);Nombre de cases
Renard;Sprint;62,5;avance de 5 cases
;Chute;25;2 cases en arrière
;Sieste;12,5;ne bouge pas
Crapaud;Bond;100;de 1 à 2 cases
Remarque : à vérifier`,
    `Läufer;Zug;Wahrscheinlichkeit;Anzahl der Felder;Richtung;Streckenlänge;Runden;Bei Gleichstand
Fuchs;Spurt;0,625;5;vor;80 Felder;3;Unke
dito;Stolpern;0,25;2;zurück
dito;Pause;0,125;0;
Summe;;1;;
Unke;Hüpfer;1;1 bis 2;vorwärts`,
  ])("a race, with its settings: %#", (table) => {
    for (const text of spellings(table)) {
      const rules = rulesIn(text);
      expect(movesOf(rules)).toEqual(["5:5 2:-2 1:0", "1:1 1:2"]);
      expect(rules).toMatchObject({ length: 80, laps: 3, ties: rules.racers[1].name });
    }
  });

  test.each([
    "El zorro\nCarrera 75 % 5 casillas adelante\nTropiezo 25 % retrocede una casilla\nEl sapo\nSalto 100 % avanza 2",
    "Renard\nSprint : 3 chances sur 4, avance de 5 cases\nChute : 1 sur 4, recule d'une case\nCrapaud\nBond : 100 %, 2 cases vers la droite",
    "Fuchs\nSpurt 75 Prozent 5 Felder vor\nSturz 25 Prozent ein Feld zurück\nUnke\nHüpfer 100 Prozent 2 Felder nach rechts",
    "Tier;Chance;Felder;Weg\nFuchs;75%;5;V\nFuchs;25%;1;Z\nUnke;100%;2;V",
  ])("moves in words: %j", (table) => {
    for (const text of spellings(table))
      expect(movesOf(rulesIn(text))).toEqual(["3:5 1:-1", "1:2"]);
  });

  test.each([
    "Caracol;Peso;Pasos para ganar;Pago\nRojo;1,5;2 pasos;2,5 a 1\nAzul;3;2 pasos\nSuma;4,5;",
    "Nom de l’escargot;Probabilité;Nombre de pas;Gain\nRouge;1 sur 3;2 pas;2,5 contre 1\nBleu;2 sur 3;2 pas\nTotal;1;",
    "Schnecke;Gewichtung;Schritte bis zum Ziel;Auszahlung\nRot;1;2 Schritte;2,5 zu 1\nBlau;2;2 Schritte\nInsgesamt;3;",
  ])("snails: %j", (table) => {
    for (const text of spellings(table)) {
      const rules = rulesIn(text);
      // Two steps before the other's two: 1/9 + 2 × 1/9 × 2/3.
      expect(odds(rules).racers.map(({ fraction }) => fraction)).toEqual(["7/27", "20/27"]);
      expect(rules.payout).toBe(2.5);
    }
  });

  test.each([
    "Caracol;Tiradas;Dados\nA;0 o 1;diferencia\nB;de 2 a 5\nC;ninguna",
    "Escargot;Lancers;Dés\nA;0 ou 1;différence\nB;2 à 5\nC;aucun",
    "Schnecke;Würfe;Würfel\nA;0 oder 1;Differenz\nB;2 bis 5\nC;keine",
  ])("snails moved by dice: %j", (table) => {
    for (const text of spellings(table))
      expect(rulesIn(text)).toMatchObject({
        dice: "difference",
        racers: [{ weight: 16 }, { weight: 20 }, { weight: 0 }],
      });
  });

  test.each(["compartido", "Partagé", "geteilt"])("ties may be %s", (word) => {
    expect(rulesIn(`racer,chance,squares,ties\nA,1,1,${word}\nB,1,1`).ties).toBeUndefined();
  });

  test.each([
    ["Tier;Chance;Felder;Richtung\nA;50%;5;V\nA;50%;1;R\nB;100%;2;V", "unclear-direction"],
    ["Tier;Chance;Felder;Vorsprung\nA;1;5;10\nB;1;2;0", "unplayable-column"],
    ["Animal;Probabilidad;Casillas\nA;1;avanza 3 hacia atrás\nB;1;2", "two-directions"],
    ["Animal;Probabilidad;Casillas\nA;1;avanza a la casilla 10\nB;1;2", "bad-move"],
    ["racer;chance;squares\nA;1;once forward\nB;1;2", "bad-move"],
    ["Escargot;Probabilité\nA;01-août\nB;7/8", "share-is-date"],
    ["Schnecke;Chance\nA;1 zu 2\nB;1 zu 2", "bad-share"],
    ["Caracol;Victorias\nSpeedy;4\nZippy;6", "a-tally"],
    ["Schnecke;Häufigkeit\nSpeedy;4\nZippy;6", "a-tally"],
  ])("%j is refused", (text, code) => {
    expect(readRules(text).problems[0].code).toBe(code);
  });

  test("a slip with no direction is pointed out, and still opens as it did in 1.1.0", () => {
    const { notes } = readRules("racer,move,chance,squares\nA,Resbalón,1,6\nB,Salto,1,2");
    expect(notes[0]).toContain("sounds like a slip");
  });
});

describe("sheets of results", () => {
  test.each([
    "Caracol;Frecuencia absoluta;Frecuencia relativa\nSpeedy;5;0,5\nZippy;3;0,3\nSlick;2;0,2\nTotal;10;1",
    "Escargot;Effectif;Fréquence\nSpeedy;5;0,5\nZippy;3;0,3\nSlick;2;0,2\nTotal;10;1",
    "Schnecke;Absolute Häufigkeit;Relative Häufigkeit\nSpeedy;5;0,5\nZippy;3;0,3\nSlick;2;0,2\nSumme;10;1",
    "Ganador;Recuento;Nuestras victorias\nSpeedy;|||||;5\nZippy;|||;3\nSlick;||;2",
    "Gagnant;Comptage;Nos victoires\nSpeedy;|||||;5\nZippy;|||;3\nSlick;||;2",
    "Sieger;Strichliste;Unsere Siege\nSpeedy;|||||;5\nZippy;|||;3\nSlick;||;2",
    "Equipos;Speedy;Zippy;Slick\nLeones;3;1;0\nTigres;2;2;2\nToda la clase;5;3;2",
    "Élèves;Speedy;Zippy;Slick\nLéa;3;1;0\nNoé;2;2;2\nToute la classe;5;3;2",
    "Schüler;Speedy;Zippy;Slick\nMia;3;1;0\nBen;2;2;2\nGanze Klasse;5;3;2",
    "Schnecke;Schätzung;Häufigkeit\nSpeedy;1;5\nZippy;8;3\nSlick;1;2",
  ])("%j", (sheet) => {
    for (const text of spellings(sheet))
      expect(compare(preset("classic"), text).racers.map(({ count }) => count)).toEqual([5, 3, 2]);
  });

  test("a number may be spelt with its umlaut, or without", () => {
    const sheet = "Sieger\nfünf\nfuenf\nFunf\nzwoelf";
    const counts = compare(preset("two-dice"), sheet).racers.map(({ count }) => count);
    expect([counts[4], counts[11]]).toEqual([3, 1]);
  });
});

describe("a catalogue's words", () => {
  test("name a preset's racer, though a racer's own name comes first", () => {
    const tiesWith = (other) =>
      rulesIn(`racer,chance,squares,ties\nHare,1,1,haas\n${other},1,1`).ties;
    expect([tiesWith("Fox"), tiesWith("Haas")]).toEqual(["Hare", "Haas"]);
    const plan = { bet: 50, goal: 400, pick: "vlugge" };
    expect(bankroll(preset("classic"), plan).snail).toBe("Zippy");
  });

  test("head a column", () => {
    expect(rulesIn("snail,weight,Stappen\nA,1,4\nB,1,4").racers[0].steps).toBe(4);
  });

  test("are spoken by the one call of the library that asks for them", () => {
    const table = "snail,chance\nA,veel\nB,50%";
    expect(readRules(table, { lang: "nl" }).problems).toEqual([
      {
        code: "bad-share",
        message: 'Rij 2, "veel": Dit is geen kans.',
        row: 2,
        column: 2,
      },
    ]);
    expect(readRules(table).problems[0].message).toContain("This is not a chance");
    expect(() =>
      compare(preset("classic"), "snail,wins\nSpeedy,1\nZippy,2\nNiemand,7", { lang: "nl" }),
    ).toThrow("Rij 4");
  });

  test.each([
    (options) => readRules("", options),
    (options) => compare(preset("classic"), "Speedy", options),
    (options) => check({ game: "ants" }, "", options),
  ])("must be in a language that there is: %#", (call) => {
    expect(() => call({ lang: "xx" })).toThrow(
      new RangeError('options.lang must be "en" or "nl", not the text "xx".'),
    );
  });
});
