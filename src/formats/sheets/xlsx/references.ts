// Cells' names, such as C7. Columns count from 0, and rows from 1.

export function placeOf(reference: string): { column: number; row: number } {
  const [, letters = "", digits] = /^([A-Z]*)(\d*)/.exec(reference) ?? [];
  let column = 0;
  for (const letter of letters) column = 26 * column + Number.parseInt(letter, 36) - 9;
  return { column: column - 1, row: Number(digits) };
}

export function referenceTo(column: number, row: number): string {
  let letters = "";
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1)
    letters = (10 + (rest % 26)).toString(36).toUpperCase() + letters;
  return letters + row;
}
