// Files that are not plain text, known by their first bytes.

import { type Reason, reason } from "../../input/parsed.ts";
import { type Message, msg } from "../../language/messages.ts";

function saveAsText(what: Message): Reason {
  // Translators: {what} is a whole sentence, which says what kind of file this is.
  return reason(
    "not-text",
    "{what} Save it as plain text (.txt, or .csv for a table), or copy and paste from it.",
    { what },
  );
}

function picture(format: string): Reason {
  return reason(
    "not-text",
    "This is a picture ({format}). Type what it shows into a plain text file.",
    { format },
  );
}

const ZIP = "PK\x03\x04";

const KINDS: [signature: string, clue: RegExp, verdict: Reason][] = [
  [
    ZIP,
    /xl\/|opendocument\.spreadsheet/,
    reason(
      "not-text",
      "This is a spreadsheet's own file (xlsx or ods). In the spreadsheet program, use Save As and choose CSV.",
    ),
  ],
  [
    ZIP,
    /word\/|opendocument\.text/,
    saveAsText(msg("This is a word processor's file (docx or odt).")),
  ],
  [ZIP, /^/, saveAsText(msg("This is a zip archive, such as an xlsx or docx file."))],
  ["\xd0\xcf\x11\xe0", /^/, saveAsText(msg("This is an old Word or Excel file (doc or xls)."))],
  ["{\\rtf", /^/, saveAsText(msg("This is a word processor's file (RTF)."))],
  [
    "%PDF-",
    /^/,
    reason("not-text", "This is a PDF. Copy its text and paste that into a plain text file."),
  ],
  ["\x89PNG", /^/, picture("PNG")],
  ["\xff\xd8\xff", /^/, picture("JPEG")],
  ["\x1f\x8b", /^/, reason("not-text", "This is compressed (gzip). Unpack it first.")],
  ["\xff\xfe\0\0", /^/, reason("not-text", "This is UTF-32 text. Save it as UTF-8.")],
];

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === ZIP;
}

/** How much of a file is looked at to see what kind it is. */
export const OPENING_BYTES = 8192;

/** Says what a file is and what to do about it, or gives undefined if it looks like text. */
export function binaryKind(bytes: Uint8Array, isUtf16: boolean): Reason | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const known = KINDS.find(([signature, clue]) => start.startsWith(signature) && clue.test(start));
  if (known) return known[2];
  const binary = start.includes(isUtf16 ? "\0\0\0" : "\0");
  return binary ? saveAsText(msg("This is a binary file, not text.")) : undefined;
}
