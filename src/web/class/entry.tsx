// Entering results as a class does: a tap for each call, or a row for each group.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { addCount } from "../../chance/counts.ts";
import type { ClassGroup, Who } from "../../formats/entries/entries.ts";
import { type Group, MOST_COUNT, pooled, sizeOf } from "../../formats/tally/tally.ts";
import type { Range } from "../../input/numbers.ts";
import { parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { counted, printable } from "../../input/plain-text.ts";
import { meanRollsOf } from "../../lab/comparison.ts";
import { grouped } from "../../language/numbers.ts";
import { averageOf } from "../../wording/figures.ts";
import { Field } from "../parts/fields.tsx";
import { outcomeLabels, outcomeTitles } from "./labels.ts";
import { type ClassResults, newTag } from "./results.ts";

/** More rows than this come from a sheet, and are mended there. */
const MOST_ROWS = 40;
const COUNT: Range = { what: "A count", least: 0, most: MOST_COUNT };

export function Taps({ results }: { results: ClassResults }): JSX.Element {
  const { rules } = results;
  const { name: group, tag } = results.tappedGroup;
  const counts = results.all.groups.get(tag)?.counts ?? {};
  const [latest, setLatest] = useState<{ outcome: number; size: number }>();
  function count(outcome: number): void {
    results.enter({ kind: "tap", group: results.tappedGroup, outcome });
    setLatest({ outcome, size: results.size });
  }
  const soMany = (
    <p class="so-many" role="status">
      {soManyText(results, latest?.size === results.size ? latest.outcome : undefined)}
    </p>
  );
  if (!rules.racers) {
    return (
      <>
        <Field
          numeric
          clears
          label={`Rolls that a game took, for ${group}`}
          value=""
          button="Add"
          parse={(text) => parseWhole(text, { ...COUNT, what: "The number of rolls", least: 1 })}
          onValue={count}
        />
        {soMany}
      </>
    );
  }
  return (
    <fieldset class="controls taps">
      <legend>
        {results.counted === "wins"
          ? `Tap each winner, for ${group}`
          : `Tap each snail that a roll moves, for ${group}`}
      </legend>
      {/* The count is not the button's text: a button whose text changes ignores the next tap. */}
      {outcomeLabels(rules).map((name, outcome) => (
        <button
          key={outcome}
          type="button"
          class="gold"
          aria-label={name}
          data-count={counts[outcome]}
          onClick={() => count(outcome)}
        >
          {name}
        </button>
      ))}
      {soMany}
    </fieldset>
  );
}

/** One sentence for each tap, so that a screen reader says it once. */
function soManyText(results: ClassResults, tapped?: number): string {
  const size = results.sizeText(results.size);
  if (tapped === undefined) return `${size} in all`;
  if (!results.rules.racers) return `That game took ${counted(tapped, "roll")}: ${size} in all`;
  const count = grouped(pooled(results.groups).counts[tapped] ?? 0);
  return `${outcomeTitles(results.rules)[tapped]} now has ${count}, of ${size} in all`;
}

export function GroupRows({ results }: { results: ClassResults }): JSX.Element | null {
  const { rules, groups } = results;
  const outcomes = outcomeTitles(rules);
  // All that is typed in one visit to a box is one entry, and one step for Undo.
  const typing = useRef(newTag());
  if (groups.length === 0) return null;
  const all = pooled(groups);
  const type = ({ tag, name }: Who, counts: Group["counts"], only?: number): void =>
    results.enter({ kind: "typing", group: { tag, name }, counts, only }, typing.current);
  function remove({ tag, name }: Who, { detail: clicks }: MouseEvent): void {
    // The next row moves up under the second half of a double click.
    if (clicks > 1) return;
    results.enter({ kind: "removal", tag });
    results.tell([`${name} has been removed. Undo brings it back.`]);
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
              "Group",
              ...(rules.racers ? outcomeLabels(rules) : ["Rolls that each game took"]),
              "All",
            ].map((heading, at) => (
              <th key={at} scope="col">
                {heading}
              </th>
            ))}
            <th scope="col">
              <span class="unseen">Remove</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {groups.slice(-MOST_ROWS).map((group) => (
            <tr key={group.tag}>
              <td>
                <Field
                  label="The group's name"
                  value={group.name}
                  parse={(text) => accept(printable(text))}
                  onValue={(name) =>
                    results.enter({ kind: "name", group: { tag: group.tag, name } }, typing.current)
                  }
                />
              </td>
              {outcomes.map((name, outcome) => (
                <td key={name}>
                  <Field
                    numeric
                    label={`${name}, for ${group.name}`}
                    value={`${group.counts[outcome] || ""}`}
                    parse={(text) => parseWhole(text.trim() || "0", COUNT)}
                    onValue={(count) => type(group, { [outcome]: count }, outcome)}
                  />
                </td>
              ))}
              {!rules.racers && (
                <Lengths group={group} onCounts={(counts) => type(group, counts)} />
              )}
              <td>{grouped(sizeOf(group))}</td>
              <td>
                <button
                  key={groups.length}
                  type="button"
                  aria-label={`Remove ${group.name}`}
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
            <th scope="row">Total</th>
            {outcomes.map((name, outcome) => (
              <td key={name}>{grouped(all.counts[outcome] ?? 0)}</td>
            ))}
            {!rules.racers && (
              <td>{sizeOf(all) > 0 && `${averageOf(meanRollsOf(all), "roll")} on average`}</td>
            )}
            <td>{grouped(sizeOf(all))}</td>
            <td />
          </tr>
        </tfoot>
      </table>
      {groups.length > MOST_ROWS && (
        <p class="hint">
          These are the last {MOST_ROWS} of {grouped(groups.length)} groups. The total is of them
          all.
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
  if (sizeOf(group) > MOST_LISTED)
    return <td>{averageOf(meanRollsOf(group), "roll")} on average</td>;
  function parse(text: string): Parsed<Group> {
    const changed = { ...group, counts: {} };
    for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
      const rolls = parseWhole(word, { ...COUNT, what: "The number of rolls", least: 1 });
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
        label={`Rolls that each game took, for ${group.name}`}
        value={lengths.join(" ")}
        parse={parse}
        onValue={({ counts }) => onCounts(counts)}
      />
    </td>
  );
}
