// Entering results as a class does: a tap for each call, or a row for each group.

import type { JSX } from "preact";
import type { TaggedGroup } from "../../formats/tally/shared.ts";
import { addCount, MOST_COUNT, outcomesOf, sizeOf } from "../../formats/tally/tally.ts";
import type { Range } from "../../input/numbers.ts";
import { parseWhole } from "../../input/numbers.ts";
import { accept, type Parsed } from "../../input/parsed.ts";
import { printable, withCommas } from "../../input/plain-text.ts";
import { meanRollsOf } from "../../lab/comparison.ts";
import { averageOf } from "../../wording/figures.ts";
import { Field } from "../parts/fields.tsx";
import type { ClassResults } from "./results.ts";

/** More rows than this come from a sheet, and are mended there. */
const MOST_ROWS = 40;
const COUNT: Range = { what: "A count", least: 0, most: MOST_COUNT };

export function Taps({ results }: { results: ClassResults }): JSX.Element {
  const { rules, groups } = results;
  const group = groups.at(-1)?.name ?? results.nextName;
  const count = (outcome: number): void =>
    results.count(groups.at(-1) ?? results.newGroup(), outcome, 1);
  if (!rules.racers) {
    return (
      <Field
        numeric
        clears
        label={`Rolls that a game took, for ${group}`}
        value=""
        button="Add"
        parse={(text) => parseWhole(text, { ...COUNT, what: "The number of rolls", least: 1 })}
        onValue={count}
      />
    );
  }
  return (
    <fieldset class="controls taps">
      <legend>
        {results.counted === "wins"
          ? `Tap each winner, for ${group}`
          : `Tap each snail that a roll moves, for ${group}`}
      </legend>
      {outcomesOf(rules).map((name, outcome) => (
        <button key={name} type="button" class="gold" onClick={() => count(outcome)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function GroupRows({ results }: { results: ClassResults }): JSX.Element | null {
  const { rules, groups } = results;
  const outcomes = outcomesOf(rules);
  if (groups.length === 0) return null;
  return (
    <div class="table-box">
      <table class="groups">
        <thead>
          <tr>
            {["Group", ...(rules.racers ? outcomes : ["Rolls that each game took"]), "All"].map(
              (heading, at) => (
                <th key={at} scope="col">
                  {heading}
                </th>
              ),
            )}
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
                  onValue={(name) => results.put({ ...group, name })}
                />
              </td>
              {outcomes.map((name, outcome) => (
                <td key={name}>
                  <Field
                    numeric
                    label={`${name}, for ${group.name}`}
                    value={`${group.counts[outcome] || ""}`}
                    parse={(text) => parseWhole(text.trim() || "0", COUNT)}
                    onValue={(count) =>
                      results.put({ ...group, counts: { ...group.counts, [outcome]: count } })
                    }
                  />
                </td>
              ))}
              {!rules.racers && <Lengths results={results} group={group} />}
              <td>{withCommas(sizeOf(group))}</td>
              <td>
                <button
                  type="button"
                  aria-label={`Remove ${group.name}`}
                  onClick={() => results.set(groups.filter((each) => each !== group))}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {groups.length > MOST_ROWS && (
        <p class="hint">
          These are the last {MOST_ROWS} of {withCommas(groups.length)} groups.
        </p>
      )}
    </div>
  );
}

const MOST_LISTED = 200;

function Lengths({ results, group }: { results: ClassResults; group: TaggedGroup }): JSX.Element {
  if (sizeOf(group) > MOST_LISTED)
    return <td>{averageOf(meanRollsOf(group), "roll")} on average</td>;
  function parse(text: string): Parsed<TaggedGroup> {
    const changed = { ...group, counts: {} };
    for (const word of text.split(/[\s,;]+/).filter(Boolean)) {
      const rolls = parseWhole(word, { ...COUNT, what: "The number of rolls", least: 1 });
      if (!rolls.ok) return rolls;
      addCount(changed, rolls.value, 1);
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
        onValue={(changed) => results.put(changed)}
      />
    </td>
  );
}
