import { cellsOf } from "./columns.ts";
import type { Paint } from "./racers.ts";

/** A grid of characters to draw on. Row 0 is the bottom. */
export class Canvas {
  readonly columns: number;
  private readonly cells: string[][];

  constructor(columns: number, rows: number) {
    this.columns = columns;
    this.cells = Array.from({ length: rows }, () => Array<string>(columns).fill(" "));
  }

  /** Whatever falls outside the grid is left out. */
  put(column: number, row: number, text: string, paint: Paint): void {
    const line = this.cells[row] ?? [];
    cellsOf(text).forEach((character, offset) => {
      if (column + offset in line) line[column + offset] = paint(character);
    });
  }

  lines(): string[] {
    return this.cells.map((line) => line.join("").trimEnd()).reverse();
  }
}
