// The class's results as a table to type in, with a row for each group.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { addCount } from "../../chance/counts.ts";
import type { ClassGroup, Who } from "../../formats/classes/entries.ts";
import { type Group, pooled, sizeOf } from "../../formats/results/tally.ts";
import { parseTyped, parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { printable } from "../../input/plain-text.ts";
import { msg, t, worded } from "../../language/messages.ts";
import { grouped } from "../../language/numbers.ts";
import { Field } from "../parts/fields.tsx";
import { newTag } from "../tags.ts";
import { cellLabel, groupLabel, meanRollsText, outcomeLabels, outcomeTitles } from "./labels.ts";
import { COUNT, ROLLS_IN_A_GAME } from "./ranges.ts";
import type { ClassResults } from "./results.ts";

/** More rows than this come from a sheet, and are mended there. */
const MOST_ROWS = 40;
const ROLLS_TAKEN = msg("Rolls that each game took");

export function GroupRows({ results }: { results: ClassResults }): JSX.Element | null {
  const { rules, groups } = results;
  const outcomes = outcomeTitles(rules);
  // All that is typed in one visit to a box is one entry, and one step for Undo.
  const typing = useRef(newTag());
  if (groups.length === 0) return null;
  const all = pooled(groups);
  const type = ({ tag, name }: Who, counts: Group["counts"], only?: number): void =>
    results.enter({ kind: "typing", group: { tag, name }, counts, only }, typing.current);
  function remove(group: ClassGroup, { detail: clicks }: MouseEvent): void {
    // Ignore a double click's second click: it would remove the row that has just moved up.
    if (clicks > 1) return;
    results.enter({ kind: "removal", tag: group.tag });
    results.tell([
      t("{group} has been removed. Undo brings it back.", { group: groupLabel(group) }),
    ]);
  }
  return (
    <div class="table-box">
      <table
        class="groups"
        onFocusIn={() => {
          typing.current = newTag();
        }}
      >
        <thead>
          <tr>
            {[
              t("Group"),
              ...(rules.racers ? outcomeLabels(rules) : [worded(ROLLS_TAKEN)]),
              t("total::All"),
            ].map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">
              <span class="unseen">{t("Remove")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {groups.slice(-MOST_ROWS).map((group) => (
            <tr key={group.tag}>
              <td>
                <Field
                  label={t("The group's name")}
                  value={groupLabel(group)}
                  parse={(text) => accept(printable(text))}
                  onValue={(name) =>
                    results.enter({ kind: "name", group: { tag: group.tag, name } }, typing.current)
                  }
                />
              </td>
              {outcomes.map((name, outcome) => (
                <td key={outcome}>
                  <Field
                    numeric
                    label={cellLabel(name, groupLabel(group))}
                    value={`${group.counts[outcome] || ""}`}
                    parse={(text) => parseWhole(text.trim() || "0", COUNT)}
                    onValue={(count) => type(group, { [outcome]: count }, outcome)}
                  />
                </td>
              ))}
              {rules.game === "dice" && (
                <Lengths group={group} onCounts={(counts) => type(group, counts)} />
              )}
              <td>{grouped(sizeOf(group))}</td>
              <td>
                <button
                  key={groups.length}
                  type="button"
                  aria-label={t("Remove {group}", { group: groupLabel(group) })}
                  onClick={(event) => remove(group, event)}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t("Total")}</th>
            {outcomes.map((_, outcome) => (
              <td key={outcome}>{grouped(all.counts[outcome] ?? 0)}</td>
            ))}
            {rules.game === "dice" && <td>{sizeOf(all) > 0 && meanRollsText(all)}</td>}
            <td>{grouped(sizeOf(all))}</td>
            <td />
          </tr>
        </tfoot>
      </table>
      {groups.length > MOST_ROWS && (
        <p class="hint">
          {t("These are the last {shown} of {groups, number} groups. The total is of them all.", {
            shown: MOST_ROWS,
            groups: groups.length,
          })}
        </p>
      )}
    </div>
  );
}

const MOST_LISTED = 200;

function Lengths({
  group,
  onCounts,
}: {
  group: ClassGroup;
  onCounts: (counts: Group["counts"]) => void;
}): JSX.Element {
  if (sizeOf(group) > MOST_LISTED) return <td>{meanRollsText(group)}</td>;
  function parse(text: string): Parsed<Group> {
    const changed = { ...group, counts: {} };
    for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
      const rolls = parseTyped(word, (number) => parseWhole(number, ROLLS_IN_A_GAME));
      if (!rolls.ok) return rolls;
      addCount(changed.counts, rolls.value, 1);
    }
    return accept(changed);
  }
  const lengths = Object.entries(group.counts).flatMap(([rolls, count]) =>
    Array(count).fill(rolls),
  );
  return (
    <td class="lengths">
      <Field
        label={cellLabel(worded(ROLLS_TAKEN), groupLabel(group))}
        value={lengths.join(" ")}
        parse={parse}
        onValue={({ counts }) => onCounts(counts)}
      />
    </td>
  );
}
