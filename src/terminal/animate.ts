// Shows a game as a moving picture, with keys to stop, start, change speed and skip.
import { setTimeout as sleep } from "node:timers/promises";
import { Pace, SPEEDS } from "../wording/pace.ts";
import { interrupt } from "./exit.ts";
import { releaseInput } from "./input.ts";
import { colours, HIDE_CURSOR, onScreen, SHOW_CURSOR, screenSize, write } from "./output.ts";

export interface Animation {
  turnsASecond: number;
  /** Takes the whole window, which is then given back as it was. */
  fullScreen: boolean;
  isOver(): boolean;
  step(): void;
  draw(columns: number, rows: number): string[];
}

const FRAME_MILLISECONDS = 40;
/** F, and what people try when they want out: Q, Enter and Ctrl+D. */
const SKIP_KEYS = ["f", "q", "\r", "\x04"];

// Long lines are cut off instead of wrapped, so that we always know how tall the picture is.
const [NO_WRAP, WRAP] = ["\x1b[?7l", "\x1b[?7h"];
const [SPARE_SCREEN, USUAL_SCREEN] = ["\x1b[?1049h", "\x1b[?1049l"];

export function isAnimated(speed: number): boolean {
  return onScreen && Number.isFinite(speed);
}

/** Plays to the end, and leaves the last picture on the screen. */
export async function animate(animation: Animation, speed: number): Promise<void> {
  const player = new Player(animation, speed);
  const screen = new Screen(animation.fullScreen);
  if (isAnimated(speed)) {
    const giveBack = takeTerminal(animation.fullScreen, (key) => player.press(key));
    for (let before = performance.now(); !animation.isOver(); ) {
      const { columns, rows } = screenSize();
      await screen.show(
        [...animation.draw(columns - 1, rows - 2), player.help()].slice(0, rows - 1),
      );
      await sleep(FRAME_MILLISECONDS);
      const now = performance.now();
      player.pass((now - before) / 1000);
      before = now;
    }
    await screen.show([]);
    giveBack();
  }
  player.advance(Number.POSITIVE_INFINITY);
  const { columns, rows } = screenSize();
  // A few rows are left for the result, so that it does not push the picture off the top.
  const picture = animation.draw(
    columns - 1,
    animation.fullScreen ? rows - 4 : Number.POSITIVE_INFINITY,
  );
  await write(`${NO_WRAP}${picture.join("\n")}\n${WRAP}`);
}

/** Decides when turns happen. */
class Player {
  private readonly animation: Animation;
  private readonly pace = new Pace();
  private speed: number;
  private running = true;

  constructor(animation: Animation, speed: number) {
    this.animation = animation;
    this.speed = speed;
  }

  pass(seconds: number): void {
    if (!this.running) return;
    this.advance(this.pace.turnsDue(seconds, this.animation.turnsASecond * this.speed));
  }

  advance(turns: number): void {
    for (let turn = 0; turn < turns && !this.animation.isOver(); turn++) this.animation.step();
  }

  press(key: string): void {
    if (key === "s") this.running = true;
    if (key === "x" || key === "n") this.running = false;
    if (key === " ") this.running = !this.running;
    if (key === "n") this.advance(1);
    if (key === "+" || key === "=") this.speed = SPEEDS.find((s) => s > this.speed) ?? this.speed;
    if (key === "-") this.speed = SPEEDS.findLast((s) => s < this.speed) ?? this.speed;
    if (SKIP_KEYS.includes(key)) this.advance(Number.POSITIVE_INFINITY);
  }

  help(): string {
    if (!process.stdin.isTTY) return "";
    const keys = `[S] start  [X] stop  [N] step  [+/-] speed x${this.speed}  [F] skip to end`;
    return colours.dim(keys) + (this.running ? "" : colours.bold("  Stopped"));
  }
}

/** Draws each picture over the last one. */
class Screen {
  private readonly fullScreen: boolean;
  private height = 0;
  private shown = "";
  private columns = screenSize().columns;

  constructor(fullScreen: boolean) {
    this.fullScreen = fullScreen;
  }

  async show(lines: string[]): Promise<void> {
    const picture = lines.map((line) => `${line}\x1b[K\n`).join("");
    if (picture === this.shown) return;
    // A window that has been resized has rewrapped its lines, and the last picture could be anywhere.
    const resized = this.columns !== screenSize().columns;
    this.columns = screenSize().columns;
    const toTop = this.fullScreen || resized ? "\x1b[H" : `\r${"\x1b[A".repeat(this.height)}`;
    [this.shown, this.height] = [picture, lines.length];
    await write(`${toTop}${picture}\x1b[J`);
  }
}

/** Hides the cursor and listens for single keys. Undone by the returned function, or on exit. */
function takeTerminal(fullScreen: boolean, onKey: (key: string) => void): () => void {
  const { stdin, stdout } = process;
  const onData = (data: Buffer): void => {
    const keys = data.toString().toLowerCase();
    if (keys.includes("\x03")) interrupt();
    // An arrow key or End arrives as an escape and some letters, which are no commands.
    else if (!keys.startsWith("\x1b")) for (const key of keys) onKey(key);
  };
  const onTerminate = (): void => process.exit(143);
  const giveBack = (): void => {
    process.off("exit", giveBack).off("SIGTERM", onTerminate);
    stdout.write(`${fullScreen ? USUAL_SCREEN : ""}${WRAP}${SHOW_CURSOR}`);
    if (stdin.isTTY) stdin.setRawMode(false).off("data", onData).pause();
  };
  process.on("exit", giveBack).on("SIGTERM", onTerminate);
  stdout.write(`${fullScreen ? SPARE_SCREEN : ""}${NO_WRAP}${HIDE_CURSOR}`);
  if (stdin.isTTY) {
    releaseInput();
    stdin.setRawMode(true).on("data", onData).resume();
  }
  return giveBack;
}
