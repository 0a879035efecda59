// The exercise's table of moves, with the row that each racer has just drawn lit.

import type { JSX } from "preact";
import type { Move, Racer } from "../../games/race/rules.ts";
import { t } from "../../language/messages.ts";
import { signed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { sum } from "../../lists.ts";
import { percent } from "../../wording/figures.ts";
import { Checkbox } from "../parts/fields.tsx";
import { visit } from "../visit/visit.ts";
import type { RaceShow } from "./show.ts";

export function MovesSwitch(): JSX.Element {
  function onChange(on: boolean): void {
    visit.showsMoves.value = on;
    // The tables are drawn by the next frame, perhaps below the screen.
    requestAnimationFrame(() =>
      document.querySelector(".move-tables")?.scrollIntoView({ block: "nearest" }),
    );
  }
  return (
    <Checkbox checked={visit.showsMoves.value} onChange={onChange}>
      {t("Show the moves")}
    </Checkbox>
  );
}

export function MoveTables({ show }: { show: RaceShow }): JSX.Element | null {
  if (!visit.showsMoves.value) return null;
  const { runners } = show.moment.value.now;
  return (
    <div class="move-tables">
      {show.rules.racers.map((racer, place) => (
        <MoveTable key={place} racer={racer} drawn={runners[place]?.lastMove} />
      ))}
    </div>
  );
}

function MoveTable({ racer, drawn }: { racer: Racer; drawn?: Move }): JSX.Element {
  const total = sum(racer.moves.map(({ weight }) => weight));
  return (
    <div class="card">
      <table aria-label={shownName(racer.name)}>
        <thead>
          <tr>
            <th scope="col">{shownName(racer.name)}</th>
            <th scope="col">{t("Chance")}</th>
            <th scope="col">{t("Squares")}</th>
          </tr>
        </thead>
        <tbody>
          {racer.moves.map((move, row) => (
            <tr key={row} aria-current={move === drawn || undefined}>
              <th scope="row">{shownName(move.name) || "–"}</th>
              <td>{percent(move.weight / total, 1)}</td>
              <td>{signed(move.squares)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
