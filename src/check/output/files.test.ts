import { expect, test } from "vitest";
import { LAYOUTS, printDice, printRaces } from "../../../test/students.js";
import { Ants, check, preset } from "../../index.ts";
import { isSourceCode } from "./source-code.ts";

const RACES = printRaces(10, 1, LAYOUTS.dashes);

const SOURCES = {
  "race.py": `import random\nt = h = 1\nwhile t < 70 and h < 70:\n    t += random.choice([3, -6, 1])\n    h += random.choice([0, 9])\n    print("T", t, "H", h)`,
  "race.js": `let t = 1, h = 1;\nwhile (t < 70) {\n  t += pick([3, 1]);\n  console.log("T", t, "H", h);\n}`,
  "race.rb": `t = 1\nh = 1\nuntil t >= 70 || h >= 70\n  t += [3, -6, 1].sample\n  h += [0, 9].sample\n  puts "T #{t} H #{h}"\nend`,
  "main.go": `package main\nimport "fmt"\nfunc main() {\n\tt := 1\n\tfor t < 70 {\n\t\tt += move()\n\t\tfmt.Println("T", t)\n\t}\n}`,
  "main.rs": `use rand::Rng;\nfn main() {\n  let mut t = 1;\n  while t < 70 {\n    t += step();\n    println!("T {}", t);\n  }\n}`,
  "race.pas": `program Race;\nvar t: integer;\nbegin\n  t := 1;\n  while t < 70 do\n  begin\n    t := t + random(3);\n    r := random(10);\n    writeln('T ', t);\n  end;\nend.`,
  "race.R": `t <- 1\nwhile (t < 70) {\n  t <- t + sample(c(3, 1), 1)\n  cat("T", t)\n}`,
};

test.each(Object.entries(SOURCES))(
  "%s is source by its name, and by its text alone",
  (name, text) => {
    expect([isSourceCode(text, name), isSourceCode(text, "handed in.txt")]).toEqual([true, true]);
  },
);

test("a source with a run pasted in a comment is still source", () => {
  expect(isSourceCode(`${SOURCES["main.go"]}\n/*\n${RACES}*/`, "main.go")).toBe(true);
});

test("output is not source, however much it looks like code", () => {
  const likeCode = [
    (t, h) => [`t = ${t}; h = ${h};`],
    (t, h) => [`Tortoise(${t})`, `Hare(${h})`],
    (t, h) => [JSON.stringify({ t, h }, null, 1)],
    (t, h) => [`Race {`, `  tortoise = at(${t});`, `  hare = at(${h});`, "}"],
  ];
  const races = [...Object.values(LAYOUTS), ...likeCode].map((layout) => printRaces(1, 1, layout));
  const outputs = [
    ...races,
    `${SOURCES["race.py"]}\n$ python3 race.py\n${RACES}`,
    `Race.c:1: warning\n#include <conio.h>\n${RACES}`,
    'T 4 H 1\nTraceback (most recent call last):\n  File "r.py", line 9, in <module>\n    main()\n  File "r.py", line 5, in main\n    track[h] = "H"\nIndexError: out of range',
    printDice(1, 1),
    "Roll(2, 5)",
    new Ants(10, { rhymes: true }).sing().replaceAll("\n", ";\n"),
  ];
  expect(outputs.filter((text) => isSourceCode(text, "Race.java.txt"))).toEqual([]);
  expect(isSourceCode(RACES, "output.r")).toBe(false);
});

test("NULs from an unfilled array do not make output a binary file", () => {
  const bytes = Buffer.from(RACES.replaceAll("\n", "\0\n"));
  expect(check({ game: "race" }, bytes).programs).toMatchObject([{ verdict: "pass", games: 10 }]);
});

test("the library holds a race to the length, laps and ties that it is given", () => {
  const verdictFor = (task) => check({ game: "race", ...task }, RACES).programs[0].verdict;
  expect([{ length: 70 }, { length: 100 }, { length: 70, laps: 2 }].map(verdictFor)).toEqual([
    "pass",
    "fail",
    "fail",
  ]);
  expect(check({ game: "race", length: 50, ties: "hare" }, RACES).rules).toMatchObject({
    length: 50,
    laps: 1,
    ties: "Hare",
  });
  expect(() => verdictFor({ length: 1 })).toThrow(/^task: .*from 2 to/);
  expect(() => verdictFor({ ties: "Fox" })).toThrow(/^task: .*Fox/);
});

test.each([[new Map([["al", RACES]])], [Promise.resolve(RACES)], [new Blob([RACES])], [[]], [{}]])(
  "the library refuses %o as outputs",
  (outputs) => {
    expect(() => check({ game: "race" }, outputs)).toThrow(/^outputs must be/);
  },
);

test("the library takes the racers' labels, one each", () => {
  const verdictFor = (racers) => check(preset("sprint"), RACES, { racers }).programs[0].verdict;
  expect([verdictFor(["T", "H"]), verdictFor(["H", "T"])]).toEqual(["pass", "fail"]);
  for (const racers of [["T"], ["T", "T"], "T,H", ["T", 2]])
    expect(() => verdictFor(racers)).toThrow(/^options.racers/);
});

test("the library needs no targets and no verses", () => {
  const dice = check({ game: "dice" }, printDice(20, 1));
  const ants = check({ game: "ants" }, new Ants(7).sing());
  expect([dice.rules, ants.rules]).toEqual([{ game: "dice", ordered: false }, {}]);
  expect([dice, ants].map(({ programs }) => programs[0].verdict)).toEqual(["pass", "pass"]);
});
