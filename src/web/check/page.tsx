// "Is my program right?" The student's text stays on this page, and is judged in a worker.

import type { JSX } from "preact";
import type { Card } from "../../check/card.ts";
import { EXERCISES, exerciseNamed } from "../../check/exercises.ts";
import { withLikelyLaps } from "../../check/race/course.ts";
import { type Link, STALL_NAMES, type Stall } from "../../formats/links/links.ts";
import { OPTIONS } from "../../formats/options.ts";
import { CUSTOM, columnSettings } from "../../formats/rules/rules.ts";
import { namedAfterPreset } from "../../formats/rules/source.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf, type TableRules } from "../../games/rules.ts";
import { accept } from "../../input/parsed.ts";
import { t, worded } from "../../language/messages.ts";
import { listed } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { Targets } from "../dice/targets.tsx";
import { TableImport, useTableImport } from "../lab/table-import.tsx";
import { Checkbox, Choices, Field } from "../parts/fields.tsx";
import { InTerminal } from "../parts/ticket.tsx";
import { amend, type GameLink, goBackTo, hrefOf } from "../route.ts";
import { STALLS } from "../stalls.tsx";
import { visit } from "../visit/visit.ts";
import { Outputs } from "./outputs.tsx";
import { Results } from "./results.tsx";

/** The fields for what an exercise is held to, where it has any. */
const CHOICES: Record<string, (props: { link: never }) => JSX.Element> = {
  race: RaceChoices,
  dice: DiceChoices,
  ants: VerseChoice,
};

export function CheckPage({ link, stall }: { link: Link; stall: Stall }): JSX.Element {
  const exercise = exerciseNamed(stall);
  const { printed, running } = exercise;
  const task = exercise.taskOfLink(link);
  const offered = STALL_NAMES.filter((name) =>
    EXERCISES.some((each) => each.name === name && !(each.isAboutMoney && visit.guessing.value)),
  );
  const sample = printed?.sample && {
    ...printed.sample,
    link: { ...printed.sample.link, stall, checking: true },
  };
  const OwnChoices = CHOICES[stall];
  return (
    <>
      <Choices
        legend={t("Which exercise?")}
        options={offered.map((value) => ({ value, label: <b>{worded(STALLS[value].short)}</b> }))}
        chosen={stall}
        onChoose={(stall) => goBackTo({ stall, checking: true })}
      />
      {printed && (
        <div key={stall} class="stack checking">
          <Outputs sample={sample} />
          <Results task={task} taskKey={hrefOf(link)} />
          {OwnChoices && (
            <div class="card">
              <OwnChoices link={link as never} />
            </div>
          )}
        </div>
      )}
      {offered.includes(stall) ? (
        <TestCard card={exercise.card(task)} open={!printed} />
      ) : (
        <p class="card">
          {t("The snails' exercise cannot be checked with guessing only. Choose another.")}
        </p>
      )}
      {running?.example && offered.includes(stall) && (
        <InTerminal words={["check", stall, "--run", running.example]} />
      )}
    </>
  );
}

function VerseChoice({ link }: { link: Link }): JSX.Element {
  return (
    <Field
      numeric
      label={t("Verses that you asked it for (optional)")}
      value={`${link.verses ?? ""}`}
      parse={(text) => (text.trim() === "" ? accept(undefined) : OPTIONS.verses.parse(text))}
      onValue={(verses) => amend({ ...link, verses })}
    />
  );
}

function DiceChoices({ link }: { link: GameLink<DiceRules> }): JSX.Element {
  const { rules, anyTargets = false } = link;
  return (
    <>
      <Checkbox checked={anyTargets} onChange={(anyTargets) => amend({ ...link, anyTargets })}>
        {t("Tell the targets from the output")}
      </Checkbox>
      {anyTargets ? (
        <Checkbox
          checked={rules.ordered}
          onChange={(ordered) => amend({ ...link, rules: { ...rules, ordered } })}
        >
          {t("They must come in order")}
        </Checkbox>
      ) : (
        <Targets rules={rules} onChange={(rules) => amend({ ...link, rules })} />
      )}
    </>
  );
}

function RaceChoices({ link }: { link: GameLink<RaceRules> }): JSX.Element {
  const { rules, exact } = link;
  const importer = useTableImport(rules, (table, unstated) =>
    amend({
      ...link,
      rules: namedAfterPreset(
        table.game === "race" && !exact ? withLikelyLaps(table, unstated) : table,
      ),
      exact: exact || !unstated.includes("length"),
    }),
  );
  const change = (changed: TableRules): void =>
    amend({ ...link, rules: namedAfterPreset(changed) });
  return (
    <>
      <Checkbox checked={!exact} onChange={(told) => amend({ ...link, exact: !told })}>
        {t("Tell the course from the output")}
      </Checkbox>
      {exact && (
        <div class="controls">
          {columnSettings(rules.game).map((setting) => (
            <Field
              key={setting.name}
              numeric={!setting.choices}
              label={worded(setting.label)}
              value={setting.textOf(rules) ?? setting.choices?.(rules)[0] ?? ""}
              parse={(text) => setting.apply(rules, text)}
              onValue={change}
            />
          ))}
        </div>
      )}
      <details>
        <summary>
          {rules.name === CUSTOM
            ? t("Your own moves, for {racers}", { racers: listed(namesOf(rules).map(shownName)) })
            : t("My exercise has other moves")}
        </summary>
        <TableImport importer={importer} />
      </details>
    </>
  );
}

function TestCard({ card, open }: { card: Card; open: boolean }): JSX.Element {
  return (
    <details class="ticket test-card" open={open}>
      <summary>{t("Things to try by hand")}</summary>
      <p>{card.title}</p>
      <ol>
        {card.steps.map(({ type, expect }, index) => (
          <li key={index}>
            <b>{type}</b>
            <br />
            {expect}
          </li>
        ))}
      </ol>
    </details>
  );
}
