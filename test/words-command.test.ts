// `snailfair words`, with files and pipes.
import { expect, test } from "vitest";
import { json, refusal, scratchFile, snailfair } from "./command.ts";

test("files of words are counted together, in any encoding", () => {
  const windows = scratchFile("a.txt", Buffer.from("\x93caf\xe9\x94\x97wow\n.\noh", "latin1"));
  const wide = scratchFile("b.txt", Buffer.from("\ufeffamazing 👨‍👩‍👧", "utf16le"));
  expect(json(`words ${windows} ${wide}`)).toMatchObject({
    count: 5,
    average: 17 / 5,
    shortest: "👨‍👩‍👧",
    longest: "amazing",
  });
  expect(snailfair(`words ${windows}`).out).toMatch(
    /Maximum length: 4 \(café\).*each length:.* 4 {2}1 {2}#+/s,
  );
  expect(json(`words ${scratchFile("long.txt", "é👍🏽".repeat(300_000))}`)).toMatchObject({
    count: 1,
    max: 600_000,
  });
});

test("words round a half up, and say when a script has no spaces or a file is not Unicode", () => {
  expect(snailfair("words", `${"four ".repeat(33)}${"fives ".repeat(7)}`).out).toContain(
    "Average length: 4.18",
  );
  expect(snailfair("words", "かたつむりのレース").err).toContain("no spaces between words");
  expect(snailfair("words", Buffer.from("caf\xe9\n", "latin1")).err).toContain("not Unicode");
  expect(snailfair("words", "café 亀\n").err).toBe("");
});

test.each([65_533, 65_534, 65_535, 65_536])(
  "the sentinel is found across a pipe's chunks, after %i",
  (size) => {
    expect(json("words", `${"a".repeat(size)}\r\n . \r\nnot these`)).toMatchObject({
      count: 1,
      max: size,
    });
  },
);

test("words refuses what is not text", () => {
  expect(refusal("words nothing.txt")).toContain("no such file");
  expect(refusal("words .")).toContain("folder");
  expect(refusal(`words ${scratchFile("essay.docx", "PK\x03\x04\0\0word/")}`)).toContain(
    "word processor",
  );
});
