// Answers, one a line, whether they are typed or piped.

import { createInterface, type Interface } from "node:readline";
import { Readable } from "node:stream";
import { printable } from "../../input/plain-text.ts";
import { closing, interrupt } from "../exit.ts";
import { onScreen, write } from "../output.ts";

interface Reader {
  editor: Interface;
  /** A paste brings many lines at once. The iterator keeps them, and `question` would not. */
  lines: AsyncIterator<string, undefined>;
  /** How many lines have come, and not yet been asked for. */
  waiting: number;
  closed: boolean;
}

/** Whether standard input is a pipe that no dialogue has begun to read. */
export function isUnreadPipe(): boolean {
  return !process.stdin.isTTY && !reader;
}

let reader: Reader | undefined;

/** Shows the prompt and gives the next line, or undefined at the end of input. */
export async function readLine(prompt: string): Promise<string | undefined> {
  reader ??= open();
  const { editor, lines } = reader;
  const beingTyped = process.stdin.isTTY && reader.waiting === 0 && !reader.closed;
  editor.setPrompt(prompt);
  // The prompt goes out first, since a program at the other end of a pipe may be waiting for it.
  if (beingTyped) editor.prompt(true);
  else if (prompt !== "") await write(prompt);
  const { value } = await lines.next();
  reader.waiting--;
  // An answer that came before its question is shown after it, so that the dialogue reads in order.
  const unseen = !beingTyped || value === undefined;
  if (unseen && prompt !== "") await write(`${printable(value ?? "")}\n`);
  return value;
}

/** Imports the decoder only for piped input, so that typed input starts sooner. */
async function* pipedText(): AsyncGenerator<string> {
  const { readText } = await import("../files/read.ts");
  yield* readText("-");
}

function open(): Reader {
  const { stdin, stdout } = process;
  const piped = stdin.isTTY ? undefined : Readable.from(pipedText());
  const editor = piped
    ? createInterface({ input: piped, crlfDelay: Number.POSITIVE_INFINITY })
    : createInterface({ input: stdin, output: stdout, terminal: onScreen });
  const opened: Reader = {
    editor,
    lines: editor[Symbol.asyncIterator](),
    waiting: 0,
    closed: false,
  };
  editor
    .on("line", () => {
      opened.waiting++;
      editor.setPrompt("");
    })
    .on("close", () => {
      opened.closed = true;
    })
    // Back from Ctrl+Z, readline stays paused until it is told to prompt.
    .on("SIGCONT", () => editor.prompt(true))
    .on("SIGINT", () => write("\n").then(interrupt));
  closing.signal.addEventListener("abort", () => {
    editor.close();
    // Destroying stdin makes a pending read fail. Nobody needs its result, so ignore the error.
    piped?.on("error", () => {});
    stdin.destroy();
  });
  return opened;
}
