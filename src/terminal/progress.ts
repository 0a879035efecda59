import { withCommas } from "../input/plain-text.ts";

/** Tells how a long run is going: on one changing line on a screen, and seldom in a log. */
export class Progress {
  private readonly total: number;
  // Rows streaming to the same screen would tangle with a line that is being rewritten.
  private readonly inPlace: boolean;
  private due: number = performance.now() + 1000;
  private showing = false;

  constructor(total: number, streamsRows: boolean) {
    this.total = total;
    this.inPlace = Boolean(process.stderr.isTTY) && !(streamsRows && process.stdout.isTTY);
  }

  update(done: number): void {
    if (performance.now() < this.due) return;
    this.due = performance.now() + (this.inPlace ? 200 : 5000);
    const share = Math.floor((100 * done) / this.total);
    const text = `${withCommas(done)} of ${withCommas(this.total)} trials (${share}%). Ctrl+C stops here.`;
    process.stderr.write(this.inPlace ? `\r${text}\x1b[K` : `${text}\n`);
    this.showing = this.inPlace;
  }

  clear(): void {
    if (this.showing) process.stderr.write("\r\x1b[K");
    this.showing = false;
  }
}
