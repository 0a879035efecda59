// Every student's window at once, with the points that are given by hand.

import type { JSX } from "preact";
import { printable } from "../../../input/plain-text.ts";
import { rowOf } from "../../../marking/mark.ts";
import { labelOf } from "../../../marking/records.ts";
import { Pictures } from "../pictures.tsx";
import { hrefOf } from "../place.ts";
import { Points } from "../points.tsx";
import { points, students } from "../state.ts";

export function Wall(): JSX.Element {
  return (
    <ul class="wall">
      {students.value
        .filter(({ record }) => record.pictures)
        .map((filed) => {
          const row = rowOf(filed, points.value);
          return (
            <li class="card" key={row.folder}>
              <h2>
                <a href={hrefOf({ student: row.folder })}>{printable(labelOf(row))}</a>
              </h2>
              <Pictures filed={filed} />
              <ul class="worths">
                {row.criteria
                  .filter(({ isByHand }) => isByHand)
                  .map((criterion) => (
                    <Points key={criterion.name} row={row} criterion={criterion} />
                  ))}
              </ul>
            </li>
          );
        })}
    </ul>
  );
}
