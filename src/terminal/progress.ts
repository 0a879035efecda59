import { t } from "../language/messages.ts";

/** Work that is over sooner than this needs no word of progress. */
const FIRST_MILLISECONDS = 1000;
const ON_SCREEN_MILLISECONDS = 200;
const IN_A_LOG_MILLISECONDS = 5000;

/** In milliseconds. `performance.now` would load nine more of Node's modules at the start. */
function now(): number {
  return process.uptime() * 1000;
}

/** Tells how long work is going: on one changing line on a screen, and seldom in a log. */
export class Progress {
  private readonly inPlace: boolean;
  private due: number = now() + FIRST_MILLISECONDS;
  private showing = false;

  /** Rows printed to the same screen would be mixed up with a line that is being rewritten. */
  constructor(streamsRows = false) {
    this.inPlace = Boolean(process.stderr.isTTY) && !(streamsRows && process.stdout.isTTY);
  }

  update(text: string): void {
    if (now() < this.due) return;
    this.due = now() + (this.inPlace ? ON_SCREEN_MILLISECONDS : IN_A_LOG_MILLISECONDS);
    process.stderr.write(this.inPlace ? `\r${text}\x1b[K` : `${text}\n`);
    this.showing = this.inPlace;
  }

  clear(): void {
    if (this.showing) process.stderr.write("\r\x1b[K");
    this.showing = false;
  }

  /** Counts the seconds until a calculation is done. */
  async during<T>(work: Promise<T>): Promise<T> {
    const started = now();
    const seconds = (): number => Math.round((now() - started) / 1000);
    const timer = setInterval(
      () =>
        this.update(t("Calculating: {seconds} s so far. Ctrl+C stops.", { seconds: seconds() })),
      ON_SCREEN_MILLISECONDS,
    );
    try {
      return await work;
    } finally {
      clearInterval(timer);
      this.clear();
    }
  }
}
