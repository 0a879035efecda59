// The worksheet's spaces to write in. Each has a name, since a screen reader passes over an empty box.

import type { JSX } from "preact";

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

/** Each run of underscores is a blank, and is not read out one by one. */
export function WithBlanks({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/(_+)/).map((part, at) =>
        at % 2 === 0 ? (
          part
        ) : (
          <span key={at} role="img" aria-label="blank">
            {part}
          </span>
        ),
      )}
    </>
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
              <td key={column} aria-label={`${column}, for ${title}`} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
