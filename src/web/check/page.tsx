// "Is my program right?" The student's text stays on this page, and is judged in a worker.

import type { JSX } from "preact";
import {
  antsCard,
  type Card,
  diceCard,
  raceCard,
  snailCard,
  wordsCard,
} from "../../check/cards.ts";
import type { Exercise } from "../../check/check.ts";
import { courseForCard, withLikelyLaps } from "../../check/race/course.ts";
import { type Link, STALL_NAMES, type Stall } from "../../formats/links.ts";
import { OPTIONS } from "../../formats/options.ts";
import { CUSTOM, columnSettings } from "../../formats/rules.ts";
import { namedAfterPreset } from "../../formats/source.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import { MOUNTAINS } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { namesOf, type TableRules } from "../../games/rules.ts";
import { type SnailRules, STARTING_MONEY } from "../../games/snails/rules.ts";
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
import { visit } from "../visit.ts";
import { Outputs } from "./outputs.tsx";
import { Results } from "./results.tsx";

interface Way {
  /** Missing for the exercises that cannot be judged from their output. */
  exercise?(link: Link): Exercise;
  rules?(link: Link): JSX.Element;
  card(link: Link): Card;
}

const WAYS: Record<Stall, Way> = {
  race: {
    exercise: ({ rules, exact = false }: GameLink<RaceRules>) => ({
      game: "race",
      rules,
      courseIsGiven: exact,
    }),
    rules: (link: GameLink<RaceRules>) => <RaceChoices link={link} />,
    card: ({ rules, exact }: GameLink<RaceRules>) => raceCard(courseForCard(rules, exact ?? false)),
  },
  dice: {
    exercise: ({ rules, anyTargets }: GameLink<DiceRules>) => ({
      game: "dice",
      rules: anyTargets ? { game: "dice", ordered: rules.ordered } : rules,
    }),
    rules: (link: GameLink<DiceRules>) => <DiceChoices link={link} />,
    card: diceCard,
  },
  ants: {
    exercise: ({ verses }) => ({ game: "ants", rules: { verses } }),
    rules: (link) => (
      <Field
        numeric
        label={t("Verses that you asked it for (optional)")}
        value={`${link.verses ?? ""}`}
        parse={(text) => (text.trim() === "" ? accept(undefined) : OPTIONS.verses.parse(text))}
        onValue={(verses) => amend({ ...link, verses })}
      />
    ),
    card: antsCard,
  },
  snails: {
    card: ({ rules }: GameLink<SnailRules>) => snailCard({ rules, money: STARTING_MONEY }),
  },
  words: { card: wordsCard },
};

export function CheckPage({ link, stall }: { link: Link; stall: Stall }): JSX.Element {
  const way = WAYS[stall];
  const exercise = way.exercise?.(link);
  // The exercise for snails is all about betting.
  const offered = STALL_NAMES.filter((name) => name !== "snails" || !visit.guessing.value);
  const sampleLink = stall === "race" ? { stall, checking: true, rules: MOUNTAINS } : undefined;
  return (
    <>
      <Choices
        legend={t("Which exercise?")}
        options={offered.map((value) => ({ value, label: <b>{worded(STALLS[value].short)}</b> }))}
        chosen={stall}
        onChoose={(stall) => goBackTo({ stall, checking: true })}
      />
      {exercise && (
        <div class="checking">
          <Outputs sampleLink={sampleLink} />
          <Results exercise={exercise} exerciseKey={hrefOf(link)} />
          <div class="card">{way.rules?.(link)}</div>
        </div>
      )}
      {offered.includes(stall) ? (
        <TestCard card={way.card(link)} open={!exercise} />
      ) : (
        <p class="card">
          {t("The snails' exercise cannot be checked with guessing only. Choose another.")}
        </p>
      )}
      {stall === "snails" && offered.includes(stall) && (
        <InTerminal words={["check", "snails", "--run", "java SnailRaces"]} />
      )}
    </>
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
