import fc from "fast-check";
import { expect, test } from "vitest";
import { proposalFor, readTally } from "../../../test/read-tally.ts";
import { compare, preset, readRules } from "../../index.ts";
import { pooled } from "./tally.ts";
import { writeTally } from "./write.ts";

const CLASSIC = preset("classic");
const TWO_DICE = preset("two-dice");
const NAMES = ["Speedy", "Zippy", "Slick"];
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const turned = (rows) => rows[0].map((_, at) => rows.map((row) => row[at]));
const countsOf = (...args) => compare(...args).racers.map(({ count }) => count);

/** What a spreadsheet may add beside the groups' counts. */
const DERIVED = [
  (all) => all,
  (all, groups) => all.map((count) => (count / groups.length).toFixed(2)),
  (all) => all.map((count) => Math.round((100 * count) / total(all))),
  (all) => all.map((_, at) => total(all.slice(0, at + 1))),
  (all) => all.map(() => Math.round(total(all) / all.length)),
  (all) => all.map((count) => total(all) - count),
];
const WORDS = ["Qoph", "Zayin", "Teth", "Yodh", "Kaph", "Lamed", "Samekh", "Ayin"];

function asTally(games, { derived, hasSums }) {
  const groups = games.map((own) => NAMES.map((_, at) => own.filter((won) => won === at).length));
  const all = turned(groups).map(total);
  const columns = [...groups, ...derived.map((each) => DERIVED[each](all, groups))];
  return turned([
    [WORDS[0], ...NAMES, ...(hasSums ? ["Waw"] : [])],
    ...columns.map((cells, at) => [
      WORDS[at + 1],
      ...cells,
      ...(hasSums ? [total(cells.map(Number))] : []),
    ]),
  ]);
}

function asList(games, { hasSums }) {
  const rows = games.flatMap((own, group) => own.map((won) => [WORDS[group + 3], NAMES[won]]));
  return [WORDS.slice(0, 3), ...rows.map((row, at) => [at + 1, ...row])].map((row) =>
    row.slice(Number(hasSums)),
  );
}

test("a random class in a random layout, under unknown headings, is read rightly or asked about", () => {
  const classes = fc.array(fc.array(fc.nat(2), { minLength: 6, maxLength: 20 }), {
    minLength: 1,
    maxLength: 4,
  });
  const layouts = fc.record({
    write: fc.constantFrom(asTally, asTally, asList),
    derived: fc.subarray([...DERIVED.keys()], { maxLength: 2 }),
    hasSums: fc.boolean(),
    across: fc.boolean(),
    separator: fc.constantFrom(",", ";", "\t"),
  });
  let [unasked, proposed] = [0, 0];
  fc.assert(
    fc.property(classes, layouts, (games, layout) => {
      // The total or the mean of one group is only a copy of it, as a second group might be.
      const derived = layout.derived.filter((each) => games.length > 1 || each > 1);
      const rows = layout.write(games, { ...layout, derived });
      const text = (layout.across ? turned(rows) : rows)
        .map((row) => row.join(layout.separator))
        .join("\n");
      const { groups, problems, questions } = proposalFor(text, CLASSIC);
      if (problems.length > 0) return;
      const { counts } = pooled(groups);
      const found = NAMES.map((_, at) => counts[at] ?? 0);
      const truth = NAMES.map((_, at) => games.flat().filter((won) => won === at).length);
      if (`${found}` === `${truth}`) proposed++;
      if (questions.length > 0) return;
      unasked++;
      expect(found, text).toEqual(truth);
    }),
    { seed: 1, numRuns: 200 },
  );
  // No heading is known, so nearly all are asked about. A reader that refused them all must not pass.
  expect(unasked).toBeGreaterThanOrEqual(5);
  expect(proposed).toBeGreaterThanOrEqual(100);
});

const HEADINGS = [
  {
    racer: "Snail",
    count: "Wins",
    group: "Group",
    winner: "Winner",
    total: "Total",
    colours: "Red Blue Green Yellow",
  },
  {
    racer: "Caracol",
    count: "Victorias",
    group: "Grupo",
    winner: "Ganador",
    total: "Total",
    colours: "Rojo Azul Verde Amarillo",
  },
  {
    racer: "Escargot",
    count: "Victoires",
    group: "Groupe",
    winner: "Gagnant",
    total: "Total",
    colours: "Rouge Bleu Vert Jaune",
  },
  {
    racer: "Schnecke",
    count: "Siege",
    group: "Gruppe",
    winner: "Sieger",
    total: "Summe",
    colours: "Rot Blau Grün Gelb",
  },
];
/** Most are also words for a guess, a loser or a statistic in one of the languages. */
const TEAMS =
  "Paris|Max|Mean Machines|Media|Best|Los Lobos|Tipp|Moda|Owls|Les Élèves|Rang|Chance|Ana|All Stars".split(
    "|",
  );

test("plain sheets, with any names in any of our languages, are read rightly, and nine in ten unasked", () => {
  const sheets = fc.record({
    words: fc.constantFrom(...HEADINGS),
    games: fc.array(fc.array(fc.nat(2), { minLength: 4, maxLength: 12 }), {
      minLength: 2,
      maxLength: 4,
    }),
    naming: fc.nat(3),
    teams: fc.shuffledSubarray(TEAMS, { minLength: 4 }),
    layout: fc.nat(3),
    isByNumber: fc.boolean(),
    hasTotal: fc.boolean(),
    separator: fc.constantFrom(",", ";", "\t"),
  });
  let read = 0;
  const property = fc.property(
    sheets,
    ({ words, games, naming, teams, layout, isByNumber, hasTotal, separator }) => {
      const racers = isByNumber ? ["6", "7", "8"] : NAMES;
      const names = games.map(
        (_, at) =>
          [`${words.group} ${at + 1}`, "ABCD"[at], words.colours.split(" ")[at], teams[at]][naming],
      );
      const counts = games.map((own) =>
        racers.map((_, at) => own.filter((won) => won === at).length),
      );
      const all = turned(counts).map(total);
      const groups = [
        ...counts.map((own, at) => [names[at], ...own]),
        ...(hasTotal ? [[words.total, ...all]] : []),
      ];
      const rows = [
        turned([
          [words.racer, ...racers],
          [words.count, ...all],
        ]),
        turned([[words.racer, ...racers], ...groups]),
        [[words.group, ...racers], ...groups],
        [
          [words.group, words.winner],
          ...games.flatMap((own, at) => own.map((won) => [names[at], racers[won]])),
        ],
      ][layout];
      const text = rows.map((row) => row.join(separator)).join("\n");
      const tally = readTally(text, isByNumber ? TWO_DICE : CLASSIC, "wins", "Us");
      if (!tally.ok) return;
      read++;
      const found = pooled(tally.groups).counts;
      expect(
        racers.map((_, at) => found[at + (isByNumber ? 5 : 0)] ?? 0),
        text,
      ).toEqual(all);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(read).toBeGreaterThanOrEqual(450);
});

test("a question gives the proposal, and roles overrule it", () => {
  const text = "Qoph,Zayin,Teth\nSpeedy,12,5\nZippy,12,3\nSlick,12,4";
  expect(() => compare(CLASSIC, text)).toThrow(
    /Speedy 17, Zippy 15, Slick 16.*"racer","count","count"/s,
  );
  expect(countsOf(CLASSIC, text, { columns: ["racer", "skip", "count"] })).toEqual([5, 3, 4]);
  expect(() => compare(CLASSIC, text, { columns: ["racer", "count"] })).toThrow("has 3, not 2");
  expect(() => compare(CLASSIC, text, { sheet: "A" })).toThrow("no sheets");
});

test("a column for each pupil is read whole, up to the limit", () => {
  const sheet = (pupils) =>
    ["Snail", ...NAMES]
      .map((name, row) => [
        name,
        ...Array.from({ length: pupils }, (_, at) => (row ? 2 * row : `Pupil ${at}`)),
      ])
      .join("\n");
  expect(countsOf(CLASSIC, sheet(999))).toEqual([1998, 3996, 5994]);
  expect(() => compare(CLASSIC, sheet(1000))).toThrow("1,000 columns");
});

test("the rows that were counted keep their order, and their keys as a form grows", () => {
  const rowsOf = (text) => proposalFor(text, TWO_DICE).rows;
  const rows = rowsOf("Group,Winner\nOwls,8\nBats,6\nOwls,7");
  expect(rows.map(({ results: [{ group, outcome }] }) => `${group} ${outcome}`)).toEqual([
    "Owls 7",
    "Bats 5",
    "Owls 6",
  ]);
  expect(rowsOf("Group,Winner\nOwls,8\nBats,6")).toEqual(rows.slice(0, 2));
});

test.each([CLASSIC, { game: "dice", targets: [6, 6], ordered: false }])(
  "two groups of one name stay apart in $game",
  (rules) => {
    const groups = [
      { name: "Owls", counts: { 1: 4 } },
      { name: "Owls", counts: { 2: 3 } },
    ];
    expect(readTally(writeTally(rules, groups), rules, "wins", "").groups).toEqual([
      groups[0],
      { ...groups[1], name: "Owls (2)" },
    ]);
  },
);

test.each([
  ["Race,Speedy won,Zippy won\n1,TRUE,FALSE\n2,FALSE,TRUE\n3,TRUE,FALSE", [2, 1, 0]],
  ["Course;1er;2e\n1;Slick;Zippy\n2;Slick;Speedy\n3;Zippy;Slick", [0, 1, 2]],
])("%j is counted", (text, counts) => expect(countsOf(CLASSIC, text)).toEqual(counts));

test("answers to an unknown question may be guesses", () => {
  expect(() => compare(CLASSIC, "Kuka voittaa?\nSlick\nSlick\nZippy")).toThrow("could be guesses");
});

test("chi-square is Pearson's", () => {
  // Each snail expects 10, so it is (25 + 0 + 25) / 10.
  const { chiSquare, degreesOfFreedom } = compare(CLASSIC, "Speedy,15\nZippy,10\nSlick,5");
  expect(chiSquare).toBeCloseTo(5, 9);
  expect(degreesOfFreedom).toBe(2);
});

test("a table's directions may be shortened, and its rolls must be possible", () => {
  const { rules } = readRules(
    "racer,move,chance,how,squares\nA,Go,50%,Frwd,3\nA,Oops,50%,Bkw.,2\nB,Go,1,Frwd,1",
  );
  expect(rules.racers[0].moves.map(({ squares }) => squares)).toEqual([3, -2]);
  expect(readRules("snail,rolls\nA,2 to 7\nB,8 13").problems[0].message).toContain(
    "cannot give 13",
  );
});
