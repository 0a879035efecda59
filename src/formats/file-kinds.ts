// Files that are not plain text, known by their first bytes.

const AS_TEXT = "Save it as plain text (.txt, or .csv for a table), or copy and paste from it.";
const AS_CSV = "In the spreadsheet program, use Save As and choose CSV.";

const KINDS: [signature: string, clue: RegExp, verdict: string][] = [
  [
    "PK\x03\x04",
    /xl\/|opendocument\.spreadsheet/,
    `a spreadsheet's own file (xlsx or ods). ${AS_CSV}`,
  ],
  ["PK\x03\x04", /word\/|opendocument\.text/, `a word processor's file (docx or odt). ${AS_TEXT}`],
  ["PK\x03\x04", /^/, `a zip archive, such as an xlsx or docx file. ${AS_TEXT}`],
  ["\xd0\xcf\x11\xe0", /^/, `an old Word or Excel file (doc or xls). ${AS_TEXT}`],
  ["{\\rtf", /^/, `a word processor's file (RTF). ${AS_TEXT}`],
  ["%PDF-", /^/, "a PDF. Copy its text and paste that into a plain text file."],
  ["\x89PNG", /^/, "a picture (PNG). Type what it shows into a plain text file."],
  ["\xff\xd8\xff", /^/, "a picture (JPEG). Type what it shows into a plain text file."],
  ["\x1f\x8b", /^/, "compressed (gzip). Unpack it first."],
  ["\xff\xfe\0\0", /^/, "UTF-32 text. Save it as UTF-8."],
];

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04";
}

/** How much of a file is looked at to see what kind it is. */
export const OPENING_BYTES = 8192;

/** Says what a file is and what to do about it, or gives undefined if it looks like text. */
export function binaryKind(bytes: Uint8Array, isUtf16: boolean): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const known = KINDS.find(([signature, clue]) => start.startsWith(signature) && clue.test(start));
  if (known) return `This is ${known[2]}`;
  const binary = start.includes(isUtf16 ? "\0\0\0" : "\0");
  return binary ? `This is a binary file, not text. ${AS_TEXT}` : undefined;
}
