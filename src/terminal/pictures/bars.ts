// Tables with a bar on each row.
import { colours } from "../output.ts";
import { alignRight, columnWidth, fitTo, widthOf } from "./columns.ts";

export interface BarRow {
  label: string;
  /** Figures, aligned to the right. */
  cells: string[];
  size: number;
}

const LINE_WIDTH = 79;
const LONGEST_BAR = 40;

/** The longest bar belongs to the largest size. `headings` is for the cells, and may be empty. */
export function barTable(rows: BarRow[], headings: string[] = [], widestLabel = 20): string[] {
  const labelWidth = columnWidth(
    rows.map((row) => row.label),
    widestLabel,
  );
  const widths = (rows[0]?.cells ?? []).map((_, column) => {
    return Math.max(
      widthOf(headings[column] ?? ""),
      ...rows.map((row) => widthOf(row.cells[column] ?? "")),
    );
  });
  const line = (label: string, cells: string[]): string =>
    [
      "",
      fitTo(label, labelWidth),
      ...cells.map((cell, at) => alignRight(cell, widths[at] ?? 0)),
    ].join("  ");
  const used = widths.reduce((total, width) => total + width + 2, labelWidth + 4);
  const room = Math.max(3, Math.min(LONGEST_BAR, LINE_WIDTH - used));
  const largest = Math.max(...rows.map((row) => row.size)) || 1;
  const lines = rows.map(({ label, cells, size }) => {
    const bar = "#".repeat(Math.round((room * size) / largest));
    return bar ? `${line(label, cells)}  ${colours.cyan(bar)}` : line(label, cells).trimEnd();
  });
  return headings.length > 0 ? [colours.dim(line("", headings)), ...lines] : lines;
}
