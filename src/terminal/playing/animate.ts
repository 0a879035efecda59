// Shows a game as a moving picture, with keys to stop, start, change speed and skip.

import { emitKeypressEvents, type Key } from "node:readline";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { createLogUpdate } from "log-update";
import { t } from "../../language/messages.ts";
import { Pace, SPEEDS } from "../../wording/pace.ts";
import { interrupt, TERMINATED } from "../exit.ts";
import { colours, isAnimated, print, screenSize, write } from "../output.ts";

export interface Animation {
  turnsASecond: number;
  /** Takes the whole window, which is then given back as it was. */
  fullScreen: boolean;
  isOver(): boolean;
  step(): void;
  draw(columns: number, rows: number): string[];
}

const FRAME_MILLISECONDS = 40;
const MOST_TURNS_AT_ONCE = 20_000;
/** F, and what people try when they want out: Q, Enter and Ctrl+D. */
const SKIP_KEYS = ["f", "q", "\r", "\x04"];

const HIDE_CURSOR = "\x1b[?25l";
const SHOW_CURSOR = "\x1b[?25h";
const SPARE_SCREEN = "\x1b[?1049h\x1b[H";
const USUAL_SCREEN = "\x1b[?1049l";
const CLEAR_SCREEN = "\x1b[H\x1b[J";

/** Plays to the end, and leaves the last picture on the screen. */
export async function animate(animation: Animation, speed: number): Promise<void> {
  const player = new Player(animation, speed);
  if (isAnimated(speed)) await showMoving(animation, player);
  // A little at a time, so that Ctrl+C is heard.
  while (!animation.isOver()) {
    player.advance(MOST_TURNS_AT_ONCE);
    await setImmediate();
  }
  const { columns, rows } = screenSize();
  // A few rows are left for the result, so that it does not push the picture off the top.
  const picture = animation.draw(
    columns - 1,
    animation.fullScreen ? rows - 4 : Number.POSITIVE_INFINITY,
  );
  await print(...picture);
}

async function showMoving(animation: Animation, player: Player): Promise<void> {
  const redraw = createLogUpdate(process.stdout, { showCursor: true });
  const giveBack = takeTerminal(animation.fullScreen, (key) => player.press(key));
  let before = performance.now();
  while (!animation.isOver() && !player.skipped) {
    const { columns, rows } = screenSize();
    const lines = [...animation.draw(columns - 1, rows - 2), player.help()].slice(0, rows - 1);
    redraw(lines.join("\n"));
    await sleep(FRAME_MILLISECONDS);
    // A window that has been resized has rewrapped its lines, and the last picture could be anywhere.
    if (screenSize().columns !== columns) await write(CLEAR_SCREEN);
    const now = performance.now();
    player.pass((now - before) / 1000);
    before = now;
  }
  redraw.clear();
  giveBack();
}

/** Decides when turns happen. */
class Player {
  skipped = false;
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
    for (
      let turn = 0;
      turn < Math.min(turns, MOST_TURNS_AT_ONCE) && !this.animation.isOver();
      turn++
    )
      this.animation.step();
  }

  press(key: string): void {
    if (key === "s") this.running = true;
    if (key === "x" || key === "n") this.running = false;
    if (key === " ") this.running = !this.running;
    if (key === "n") this.advance(1);
    if (key === "+" || key === "=") this.speed = SPEEDS.find((s) => s > this.speed) ?? this.speed;
    if (key === "-") this.speed = SPEEDS.findLast((s) => s < this.speed) ?? this.speed;
    this.skipped ||= SKIP_KEYS.includes(key);
  }

  help(): string {
    if (!process.stdin.isTTY) return "";
    // Translators: the keys in brackets are the same in every language.
    const keys = t("[S] start  [X] stop  [N] step  [+/-] speed x{speed, number}  [F] skip to end", {
      speed: this.speed,
    });
    return colours.dim(keys) + (this.running ? "" : colours.bold(`  ${t("Stopped")}`));
  }
}

/** Hides the cursor and listens for single keys. Undone by the returned function, or on exit. */
function takeTerminal(fullScreen: boolean, onKey: (key: string) => void): () => void {
  const { stdin, stdout } = process;
  const onKeypress = (_: string, { sequence = "" }: Key): void => {
    if (sequence === "\x03") interrupt();
    else onKey(sequence.toLowerCase());
  };
  const onTerminate = (): void => process.exit(TERMINATED);
  // A line editor that is open must not hear these keys, so its listener is set aside.
  const editors = stdin.listeners("keypress");
  const giveBack = (): void => {
    process.off("exit", giveBack).off("SIGTERM", onTerminate);
    stdout.write(`${fullScreen ? USUAL_SCREEN : ""}${SHOW_CURSOR}`);
    if (!stdin.isTTY) return;
    stdin.off("keypress", onKeypress);
    for (const editor of editors) stdin.on("keypress", (...keys) => editor(...keys));
    if (editors.length === 0) stdin.setRawMode(false).pause();
  };
  process.on("exit", giveBack).on("SIGTERM", onTerminate);
  stdout.write(`${fullScreen ? SPARE_SCREEN : ""}${HIDE_CURSOR}`);
  if (stdin.isTTY) {
    emitKeypressEvents(stdin);
    stdin.removeAllListeners("keypress").on("keypress", onKeypress).setRawMode(true).resume();
  }
  return giveBack;
}
