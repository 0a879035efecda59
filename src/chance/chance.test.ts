import fc from "fast-check";
import { expect, test } from "vitest";
import { drawFrom, Random } from "./random.ts";
import { freshSeed, nextSeed, stream, trialSeeds } from "./seeds.ts";
import { WeightedTable } from "./weights.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function outputs(random, count = 3) {
  return Array.from({ length: count }, () => random.next() >>> 0);
}

test("the generator gives xoshiro128**'s published values", () => {
  expect(outputs(new Random([1, 2, 3, 4]), 6)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492,
  ]);
});

// Worked out with the Python in docs/seeds.md.
test("a seed gives its known outputs and draws", () => {
  expect(outputs(stream("demo", "racer 1"))).toEqual([895206256, 2388941211, 729093355]);
  const random = stream("demo", "racer 1");
  expect(times(8, () => random.below(10))).toEqual([2, 5, 1, 2, 2, 6, 8, 9]);
  expect(trialSeeds("demo")(17)).toBe("txwpmdbm-17");
  expect(trialSeeds("Straße 🐌")(1)).toBe("dpfpcgxh-1");
});

test("a draw skips exactly the outputs that would bias it", () => {
  expect([0, 3, 4, 4e9 - 1, 4e9].map((output) => drawFrom(output, 1e9))).toEqual([
    0,
    0,
    1,
    999_999_999,
    undefined,
  ]);
  expect([2 ** 32 - 7, 2 ** 32 - 6].map((output) => drawFrom(output, 10))).toEqual([9, undefined]);
});

test.each([
  ["demo", "  DeMo\t"],
  ["café", "CAFE\u0301"],
  ["straße", "STRASSE"],
  ["οδοσ", "ΟΔΟΣ"],
])("%j and %j are one seed", (a, b) => {
  expect(outputs(stream(a, "dice"))).toEqual(outputs(stream(b, "dice")));
});

test("seeds that we make start with a letter and look like no date", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.double({ min: 0, max: 1 }), (seed, random) => {
      expect(nextSeed(seed)).toMatch(/^[a-z]+-[a-z]+-\d{4}$/);
      expect(freshSeed(() => random)).toMatch(/^[a-z]+-[a-z]+-\d{4}$/);
      expect(trialSeeds(seed)(12)).toMatch(/^[^aeiouy\W\d]{8}-12$/);
    }),
  );
});

const trialSeed = trialSeeds("run");

test.each([
  ["seeds", (n) => [stream(`${n}`, "dice"), stream(`${n + 1}`, "dice")]],
  ["racers", (n) => [stream(`${n}`, "racer 1"), stream(`${n}`, "racer 2")]],
  ["snail races", (n) => [stream("run", `snails ${n}`), stream("run", `snails ${n + 1}`)]],
  ["trials", (n) => [stream(trialSeed(n), "racer 1"), stream(trialSeed(n + 1), "racer 1")]],
  [
    "runs",
    (n) => [stream(trialSeeds(`${n}`)(1), "dice"), stream(trialSeeds(`${n + 1}`)(1), "dice")],
  ],
])("neighbouring %s are unrelated from their first draw on", (_, neighbours) => {
  const pairs = times(20_000, (n) => neighbours(2 * n));
  for (let draw = 0; draw < 3; draw++) {
    const cells = times(100, () => 0);
    for (const [a, b] of pairs) cells[10 * a.below(10) + b.below(10)]++;
    const chiSquared = cells.reduce((total, seen) => total + (seen - 200) ** 2 / 200, 0);
    // With 99 degrees of freedom, chance falls outside these bounds about once in 10,000 times.
    expect(chiSquared).toBeGreaterThan(53);
    expect(chiSquared).toBeLessThan(164);
  }
});

test("each row owns as many tickets as its weight in lowest terms, in order", () => {
  const table = new WeightedTable([{ weight: 50 }, { weight: 0 }, { weight: 20 }, { weight: 30 }]);
  expect(times(table.total, (ticket) => table.rowOf(ticket))).toEqual([
    0, 0, 0, 0, 0, 2, 2, 3, 3, 3,
  ]);
  const large = new WeightedTable([{ weight: 0 }, { weight: 999_999_999 }, { weight: 1 }]);
  expect([0, 999_999_998, 999_999_999].map((ticket) => large.rowOf(ticket))).toEqual([1, 1, 2]);
});
