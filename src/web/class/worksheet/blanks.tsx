// The worksheet's spaces to write in. Each has a name, since a screen reader passes over an empty box.

import type { JSX } from "preact";
import { t } from "../../../language/messages.ts";
import { cellLabel } from "../labels.ts";

export function Boxes({
  count,
  name,
  numbered,
}: {
  count: number;
  name: string;
  numbered?: boolean;
}): JSX.Element {
  return (
    <span class="boxes" role="img" aria-label={name}>
      {Array.from({ length: count }, (_, at) => (
        <span key={at}>{numbered && at + 1}</span>
      ))}
    </span>
  );
}

/** A line to write on. Its underscores are not read out one by one. */
export function Blank({ length }: { length: number }): JSX.Element {
  return (
    <span role="img" aria-label={t("noun::blank")}>
      {"_".repeat(length)}
    </span>
  );
}

interface TableProps {
  corner: string;
  columns: string[];
  /** A row shows its label, and its boxes are named after its title. */
  labels: string[];
  titles: string[];
}

export function BlankTable({ corner, columns, labels, titles }: TableProps): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {[corner, ...columns].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {titles.map((title, row) => (
          <tr key={title}>
            <th scope="row">{labels[row]}</th>
            {columns.map((column) => (
              <td key={column} aria-label={cellLabel(column, title)} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
