// Answers, one a line, whether they are typed or piped.
import { createInterface, type Interface } from "node:readline";
import { Decoder } from "../formats/decode.ts";
import { printable } from "../input/plain-text.ts";
import { interrupt } from "./exit.ts";
import { readText } from "./files.ts";
import { onScreen, write } from "./output.ts";

interface Lines {
  /** Shows the prompt and gives the next line, or undefined at the end of input. */
  read(prompt: string): Promise<string | undefined>;
  /** Stops listening. A keyboard can be read again afterwards, and a pipe cannot. */
  release(): void;
}

/** A keyboard, with line editing. */
class TypedLines implements Lines {
  private editor: Interface | undefined;
  /** A paste brings many lines at once, which `readline.question` would drop. */
  private readonly typedAhead: string[] = [];
  private ended = false;
  private wake = (): void => {};

  async read(prompt: string): Promise<string | undefined> {
    if (this.typedAhead.length > 0 || this.ended) return echo(prompt, this.typedAhead.shift());
    this.editor ??= this.open();
    this.editor.setPrompt(prompt);
    this.editor.prompt(true);
    await new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    if (this.ended && prompt !== "") await write("\n");
    return this.typedAhead.shift();
  }

  release(): void {
    this.editor?.off("close", this.onEnd).close();
    this.editor = undefined;
  }

  private readonly onEnd = (): void => {
    this.ended = true;
    this.wake();
  };

  private open(): Interface {
    return (
      createInterface({ input: process.stdin, output: process.stdout, terminal: onScreen })
        .on("line", (line) => {
          this.typedAhead.push(line);
          this.editor?.setPrompt("");
          this.wake();
        })
        .on("close", this.onEnd)
        // Back from Ctrl+Z, readline stays paused until it is told to prompt.
        .on("SIGCONT", () => this.editor?.prompt(true))
        .on("SIGINT", () => write("\n").then(interrupt))
    );
  }
}

/** A pipe or a file, in any encoding that we read. */
class PipedLines implements Lines {
  private readonly lines = splitLines(readText("-", new Decoder({ byLines: true })));

  async read(prompt: string): Promise<string | undefined> {
    // The prompt goes out first, since a program at the other end may be waiting for it.
    if (prompt !== "") await write(prompt);
    const { value } = await this.lines.next();
    if (prompt !== "") await write(`${printable(value ?? "")}\n`);
    return value;
  }

  release(): void {
    process.stdin.destroy();
  }
}

async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    const lines = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    if (chunk !== "") afterReturn = chunk.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}

/** Shows an answer that came before its question, so that the dialogue reads in order. */
async function echo(prompt: string, line: string | undefined): Promise<string | undefined> {
  if (prompt !== "") await write(`${prompt}${printable(line ?? "")}\n`);
  return line;
}

let lines: Lines | undefined;

export function readLine(prompt: string): Promise<string | undefined> {
  lines ??= process.stdin.isTTY ? new TypedLines() : new PipedLines();
  return lines.read(prompt);
}

/** Lets an animation have the keyboard, or the program end. */
export function releaseInput(): void {
  lines?.release();
}
