import fc from "fast-check";
import { expect, test } from "vitest";
import { worded } from "../../language/messages.ts";
import { Decoder } from "./decode.ts";

function decode(bytes, sizes = [bytes.length + 1]) {
  const decoder = new Decoder();
  let text = "";
  for (let at = 0, chunk = 0; ; chunk++) {
    const end = at + sizes[chunk % sizes.length];
    const piece = decoder.decode(bytes.subarray(at, end), end < bytes.length);
    if (!piece.ok) return piece;
    text += piece.value;
    if (end >= bytes.length) return { text, damaged: decoder.damaged };
    at = end;
  }
}

const utf16 = (text) => Buffer.from(text, "utf16le");
const bytesOf = (text) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16", (text) => utf16(`\ufeff${text}`)],
  ["big-endian UTF-16", (text) => utf16(`\ufeff${text}`).swap16()],
  ["UTF-16 without a mark", utf16],
  ["big-endian UTF-16 without a mark", (text) => utf16(text).swap16()],
])("%s", (_, encode) => {
  const text = "Crème “brûlée” 🐌 亀\n".repeat(900);
  expect(decode(encode(text), [7, 1000])).toEqual({ text, damaged: false });
});

test("Windows-1252 keeps its quotes, even late in a file or where a pair looks like UTF-8", () => {
  const opening = "plain ".repeat(5000);
  expect(decode(bytesOf(`${opening}\x84Gru\xdf\x93 \x97 caf\xe9 \x80`), [4096]).text).toBe(
    `${opening}„Gruß“ — café €`,
  );
  expect(decode(bytesOf("caf\xe9")).text).toBe("café");
});

test("a replacement character that is properly encoded leaves the text UTF-8", () => {
  expect(decode(Buffer.from("a\ufffdb")).text).toBe("a\ufffdb");
});

test("a dialogue's decoder gives each line at once, even if a chunk ends inside its first accent", () => {
  const decoder = new Decoder();
  const texts = ["1\ncaf\xc3", "\xa9\n"].map((chunk) => decoder.decode(bytesOf(chunk), true).value);
  expect(texts).toEqual(["1\ncaf", "é\n"]);
});

test("one bad byte does not turn UTF-8 into another encoding, and is reported", () => {
  expect(decode(Buffer.concat([Buffer.from("é é "), bytesOf("\xff")]))).toEqual({
    text: "é é \ufffd",
    damaged: true,
  });
});

test.each([
  ["PK\x03\x04\x14\0xl/workbook.xml", "xlsx"],
  ["PK\x03\x04\x14\0word/document.xml", "word processor"],
  ["%PDF-1.7\n", "PDF"],
  ["{\\rtf1\\ansi", "RTF"],
  ["\xd0\xcf\x11\xe0\xa1", "doc or xls"],
  ["\x7fELF\x02\x01\x01\0\0\0\0\0", "binary"],
])("%j is named", (opening, kind) => {
  expect(worded(decode(bytesOf(opening)).reason)).toContain(kind);
});

test("any way of chunking a text gives that text", () => {
  const piece = fc.constantFrom("é", "“oui” ", "\n", "a".repeat(8185), "café ".repeat(300));
  const windows = (text) => bytesOf(text.replaceAll("“", "\x93").replaceAll("”", "\x94"));
  const encodings = fc.constantFrom(
    (text) => Buffer.from(text),
    (text) => utf16(`\ufeff${text}`),
    windows,
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 9000 }), { minLength: 1 });
  fc.assert(
    fc.property(fc.array(piece), encodings, sizes, (pieces, encode, sizes) => {
      const text = pieces.join("");
      expect(decode(encode(text), sizes)).toEqual({ text, damaged: false });
    }),
  );
});
