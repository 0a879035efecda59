import fc from "fast-check";
import { expect, test } from "vitest";
import { Words } from "./words.ts";

const statistics = (text) => new Words().add(text).statistics();
const lengths = (text) =>
  statistics(text).lengths.flatMap(({ length, count }) => Array(count).fill(length));

test("four words", () => {
  expect(statistics("wow oh amazing program")).toMatchObject({
    count: 4,
    average: 4.75,
    min: 2,
    max: 7,
    shortest: "oh",
    longest: "amazing",
  });
});

test("no words have no average", () => {
  expect(statistics(" ... -- \n")).toEqual({
    count: 0,
    average: null,
    min: null,
    max: null,
    shortest: null,
    longest: null,
    lengths: [],
  });
});

test.each([
  ['"don\'t,"', [5]],
  ["¿qué? «oui»", [3, 3]],
  ["well—maybe", [4, 5]],
  ["wait...what…no--yes..so", [2, 4, 4, 7]],
  ["hy\u00adphen a\u200bb \u200b", [2, 6]],
  ["می\u200cخواهم", [7]],
  ["a–b well-known", [3, 10]],
  ["a\u00a0bb\u3000ccc\u0085dddd\u2028eeeee", [1, 2, 3, 4, 5]],
  ["$5 + 100%", [1, 2, 3]],
  ["(cafe\u0301)", [4]],
  ["👨‍👩‍👧‍👦 🇬🇧🇫🇷 #️⃣!", [1, 1, 2]],
  ["\u1112\u1161\u11ab글", [2]],
  ["क्षि", [1]],
])("%j has words of lengths %j", (text, expected) => {
  expect(lengths(text)).toEqual(expected);
});

test("a long word is measured in full and shown cut short", () => {
  expect(statistics(`((${"ab".repeat(5000)}))`)).toMatchObject({
    max: 10_000,
    longest: `${"ab".repeat(20)}…`,
  });
  expect(statistics(`a${"\u0301".repeat(100_000)}b`).max).toBe(2);
});

const PIECES = [
  ..."ab .,-'—\né漢“",
  "\u0301",
  "\u200d",
  "\ufe0f",
  "👩",
  "🏽",
  "🇬",
  "क",
  "्",
  "\u1112",
  "\u1161",
  "\u0600",
  "𐄀",
];
const piece = fc.constantFrom(...PIECES);
const texts = fc
  .array(
    fc.oneof(
      { arbitrary: piece, weight: 30 },
      { arbitrary: piece.map((each) => each.repeat(700)), weight: 1 },
    ),
    { size: "medium" },
  )
  .map((pieces) => pieces.join(""));

test("lengths agree with the platform's own segmenter", () => {
  const segmenter = new Intl.Segmenter();
  fc.assert(
    fc.property(texts, (text) => {
      const expected = text.split(/[\s—]|\.{3,}|-{2,}/).map((word) => {
        const marks = Array.from(segmenter.segment(word), ({ segment }) =>
          /^\p{P}+$/u.test(segment) ? " " : "x",
        );
        return marks.join("").trim().length;
      });
      expect(lengths(text)).toEqual(expected.filter(Boolean).sort((a, b) => a - b));
    }),
  );
});

test("every character is a separator, punctuation or a letter as Unicode says", () => {
  for (let code = 0; code < 0x2100; code++) {
    const character = String.fromCharCode(code);
    if (/[\p{M}\p{Cf}]/u.test(character) || code === 0xd4e || code === 0xe33 || code === 0xeb3)
      continue;
    const uncounted = /[\p{White_Space}\p{P}]/u.test(character);
    expect(lengths(` a${character} `), `U+${code.toString(16)}`).toEqual([uncounted ? 1 : 2]);
  }
});

test("any way of chunking a text gives the same statistics", () => {
  fc.assert(
    fc.property(
      texts,
      fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 }),
      (text, sizes) => {
        const words = new Words();
        for (let at = 0, chunk = 0; at < text.length; chunk++) {
          const end = at + sizes[chunk % sizes.length];
          words.add(text.slice(at, end), { more: true });
          at = end;
        }
        expect(words.add("").statistics()).toEqual(statistics(text));
      },
    ),
  );
});
