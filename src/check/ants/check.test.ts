import { expect, test } from "vitest";
import { SONG_LAYOUTS, sing } from "../../../test/dice-and-songs.js";
import { Ants } from "../../games/ants/ants.ts";
import { judgementOf } from "../assessment.ts";
import { assessAnts } from "./check.ts";
import { ANTS } from "./exercise.ts";

const checkAnts = (...given) => judgementOf(assessAnts(...given), ANTS);

const ants = (text, verses) => checkAnts([{ text }], verses);
const upTo = (last) => Array.from({ length: last }, (_, at) => at + 1);

test("the ants' verses are counted, whatever the little one does", () => {
  const verse = (number) => new Ants(9, { rhymes: number > 0 }).verse(number).join("\n");
  const song = (...numbers) => numbers.map(verse).join("\n\n");
  expect(ants(`How many verses (1 to 256)? 3\n${song(1, 2, 3)}`, 3).verdict).toBe("pass");
  expect(ants(song(1, 2).replaceAll("1 by 1", "one by one"), 2).verdict).toBe("pass");
  expect(
    [song(0, 1, 2), song(1, 2), song(1, 2, 3, 4), song(1, 3, 4), song(1, 2, 2, 3)].map(
      (text) => ants(text, 3).summary,
    ),
  ).toEqual(
    ["first verse is 0", "has 2 verses", "has 4 verses", "followed by verse 3", "on 6 lines"].map(
      (words) => expect.stringContaining(words),
    ),
  );
});

test.each(Object.entries(SONG_LAYOUTS))("a song is judged, printed with %s", (_, layout) => {
  for (const verses of [1, 2, 7]) {
    const text = sing(verses, upTo(verses), layout);
    expect([ants(text, verses).verdict, ants(text).verdict]).toEqual(["pass", "pass"]);
  }
  for (const sung of [
    [1, 2],
    [1, 2, 3, 4],
    [1, 2, 2, 3],
    [1, 1, 1],
  ])
    expect(ants(sing(3, sung, layout), 3).verdict, `${sung}`).toBe("fail");
  const runs = [1, 2, 7].map((verses) => sing(verses, upTo(verses), layout)).join("");
  expect(ants(runs)).toMatchObject({ verdict: "pass", games: 3 });
  expect(ants(runs, 2).verdict).toBe("unsure");
});

test("the card's steps pass when they are pasted together", () => {
  expect(ants([1, 2, 256].map((verses) => sing(verses, upTo(verses))).join(""))).toMatchObject({
    criteria: [{ name: "verses", verdict: "pass" }],
    reading: "Read 3 songs from lines like line 2. The verses come to 1, 2 and 256.",
  });
});

test("a song is held to the number that its text shows", () => {
  expect(ants(sing(5, upTo(4))).summary).toContain("has 4 verses, and should have 5");
  for (const text of [sing(4, upTo(4)), sing(7, upTo(7), { open: () => "" })])
    expect(ants(text, 3)).toMatchObject({
      verdict: "unsure",
      summary: expect.stringMatching(/for [47] verses, and not 3/),
    });
  expect(ants(sing(9, [5, 6, 7, 8, 9], { open: () => "" }), 9).summary).toContain(
    "begins at verse 5",
  );
});

test("the two numbers must agree, and English ones are read up to 256", () => {
  expect(ants(sing(3, upTo(3), { march: (n) => `Ants go ${n} by ${n + 1}` })).summary).toContain(
    "1 by 2",
  );
  const march = () => "They go two hundred and fifty-six by two hundred fifty six";
  expect(ants(sing(1, [1], { march })).summary).toContain("first verse is 256");
  expect(ants("Roll 1: 4 and 1\nRoll 2: 3 and 3\nBOOM! BOOM!").verdict).toBe("unreadable");
});

test("a second number that is wrong on only the third line of each verse fails", () => {
  const verse = (n) => [n, n, 3].map((m) => `The ants go marching ${n} by ${m}\n`).join("");
  const text = [1, 2, 3].map((n) => `${verse(n)}And down they go\n`).join("\n");
  expect(checkAnts([{ text }], 3).summary).toContain("march 1 by 3");
});
