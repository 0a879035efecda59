// What a terminal would show of one line of a program's output.

/** ECMA-48's three forms: a control string, a control sequence, and a short escape such as ESC c. */
const CONTROLS =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job
  /\x1b[\]PX^_][^\x07\x1b]*(?:\x07|\x1b\\)?|(?:\x1b\[|\x9b)([0-?]*)[ -/]*([@-~])|\x1b[ -/]*[0-~]|\x08+|\p{Cc}/gu;
/** These take no room: joiners, direction marks, and the selectors that colour an emoji. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ODD_SPACE = /(?! )\p{Zs}/gu;
const TAB_STOP = 8;
/** No track is longer than the longest course with a few columns to a square. */
const LONGEST_LINE = 40_000;
/** Wider than any terminal. A few bytes must not be able to ask for a huge line. */
const FURTHEST_COLUMN = 1000;

/** Whether a terminal would show it just as it is, as it does most lines. */
export function isPlain(line: string): boolean {
  return line.length <= LONGEST_LINE && !/[^ -~]/.test(line);
}

/** A line may be drawn over again and again, and each drawing is given in turn. */
export function* drawingsOf(line: string): Generator<string> {
  const text = line.replace(INVISIBLE, "").replace(ODD_SPACE, " ");
  let drawing = "";
  let read = 0;
  for (const control of text.matchAll(CONTROLS)) {
    drawing += text.slice(read, control.index);
    read = control.index + control[0].length;
    const restart = restartAfter(control, drawing);
    if (restart === undefined) drawing += spacesFor(control, drawing.length);
    else {
      yield drawing.slice(0, LONGEST_LINE);
      drawing = restart.slice(0, FURTHEST_COLUMN);
    }
  }
  yield (drawing + text.slice(read)).slice(0, LONGEST_LINE);
}

/** What a new drawing begins with, if this control takes the cursor back or to another row. */
function restartAfter(
  [code, numbers = "", command]: RegExpMatchArray,
  drawing: string,
): string | undefined {
  const [first = 1, second = 1] = numbers.split(";").map(columnsIn);
  if (code.startsWith("\b")) return drawing.slice(0, -code.length);
  if (command === "D") return drawing.slice(0, -first);
  if (command === "G") return " ".repeat(first - 1);
  if (command === "H" || command === "f") return " ".repeat(second - 1);
  const isElsewhere = command
    ? "ABEFJu".includes(command)
    : ["\r", "\f", "\x1bc", "\x1b8"].includes(code);
  return isElsewhere ? "" : undefined;
}

function spacesFor([code, numbers = "", command]: RegExpMatchArray, column: number): string {
  if (code === "\t") return " ".repeat(TAB_STOP - (column % TAB_STOP));
  return command === "C" ? " ".repeat(columnsIn(numbers)) : "";
}

/** A number that is left out, or is 0, means 1. */
function columnsIn(digits: string): number {
  return Math.min(Number(digits) || 1, FURTHEST_COLUMN);
}
