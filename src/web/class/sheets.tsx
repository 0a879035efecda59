// What each game's worksheet has of its own: how to play, the board, and the questions with their answers.

import type { JSX } from "preact";
import { WeightedTable } from "../../chance/weights.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { DICE_KINDS, resultsBySnail } from "../../games/snails/dice.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { counted } from "../../input/plain-text.ts";
import type { Odds } from "../../lab/report.ts";
import { worded } from "../../language/messages.ts";
import { itemAt } from "../../lists.ts";
import { chanceWithin } from "../../odds/dice.ts";
import type { Handicap } from "../../odds/handicap.ts";
import { meanMove, moveChances } from "../../odds/moves.ts";
import { gapText, handicapText } from "../../wording/class-report.ts";
import { average, percent } from "../../wording/figures.ts";
import { snailLesson } from "../../wording/lab-report.ts";
import { favouriteText } from "../../wording/odds-report.ts";
import { Table } from "../charts/frame.tsx";
import { DiceGrid } from "../lab/dice-grid.tsx";
import { waiting } from "../lab/workers.ts";
import { Boxes } from "./blanks.tsx";
import { outcomeLabels, outcomeTitles } from "./labels.ts";

interface Answers {
  odds: Odds;
  fair?: Handicap;
}

interface Sheet {
  howToPlay(rules: Rules): string;
  prediction: string;
  board?(rules: Rules): JSX.Element;
  grid(rules: Rules, blank: boolean): JSX.Element | undefined;
  questions: [question: string, answer: (answers: Answers) => string][];
}

const WHO_WINS =
  "I think that ______________ will win most often, in about ______ races of 100, because";
const LUCK_EVENS_OUT =
  "Usually. Luck evens out over more games, so a large sample scatters less than a small one.";
const POOLING: Sheet["questions"][number] = [
  "Pool the class's results. Is their relative frequency (experimental probability) closer than yours to the true odds (theoretical probability)? Why?",
  () => LUCK_EVENS_OUT,
];
const MOST_SQUARES = 100;
/** How many boxes and gaps fit beside the names. Short tracks are printed several times. */
const BOXES_ACROSS = 30;

export const SHEETS: Record<GameName, Sheet> = {
  snails: {
    howToPlay: ({ dice }: SnailRules) =>
      `${dice ? worded(DICE_KINDS[dice].instruction) : "Put each snail's tickets in a bag. Draw one, and put it back."} Cross off one box for that snail. The first to cross off all its boxes wins.`,
    prediction: WHO_WINS,
    board(rules: SnailRules) {
      const { weights } = new WeightedTable(rules.racers);
      const results = resultsBySnail(rules);
      const longest = Math.max(...rules.racers.map(({ steps }) => steps));
      const races = Array.from({ length: Math.max(1, Math.floor(BOXES_ACROSS / (longest + 1))) });
      const labels = outcomeLabels(rules);
      const titles = outcomeTitles(rules);
      return (
        <table class="board">
          <thead>
            <tr>
              <td />
              {races.map((_, race) => (
                <th key={race} scope="col">
                  <small>{longest > 2 ? `Race ${race + 1}` : race + 1}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rules.racers.map(({ name, steps }, place) => (
              <tr key={name}>
                <th scope="row">
                  {labels[place]}{" "}
                  <small>
                    {rules.dice
                      ? titles[place] === labels[place] && results[place]?.join(", ")
                      : counted(itemAt(weights, place), "ticket")}
                  </small>
                </th>
                {races.map((_, race) => (
                  <td key={race}>
                    <Boxes
                      count={steps}
                      name={`${titles[place]}, race ${race + 1}: ${steps} to cross off`}
                    />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      );
    },
    grid: ({ dice }: SnailRules, blank) => dice && <DiceGrid dice={dice} blank={blank} />,
    questions: [
      [
        "Which snail is most likely to move? Does it win as often as it moves?",
        ({ odds }) =>
          `${favouriteText(odds)} ${"payout" in odds.rules ? snailLesson(odds.rules) : ""}`,
      ],
      POOLING,
      [
        "How many boxes should each snail have, to make the race fair?",
        ({ fair }) =>
          fair
            ? `See the table. ${handicapText(fair)} ${gapText(fair.gap, fair.rules.racers)}`
            : waiting(),
      ],
    ],
  },
  race: {
    howToPlay: (rules: RaceRules) =>
      `Start on square 1. On each turn, draw a ticket for every racer's move. Nobody slips back past the start. The course is ${counted(rules.length, "square")} and ${counted(rules.laps, "lap")}.`,
    prediction: WHO_WINS,
    board: ({ length }: RaceRules) =>
      length > MOST_SQUARES ? (
        <p>The course is too long to draw. Write down each racer's square as you go.</p>
      ) : (
        <Boxes numbered count={length} name={`The course, of ${counted(length, "square")}`} />
      ),
    grid: ({ racers }: RaceRules) => (
      <Table
        rows={[
          ["Move", "Tickets", "Squares"],
          ...racers.flatMap(({ name, moves }) =>
            moves.map((move, row) => [
              `${name}: ${move.name}`,
              itemAt(new WeightedTable(moves).weights, row),
              move.squares,
            ]),
          ),
        ]}
      />
    ),
    questions: [
      ["Who is the favourite?", ({ odds }) => favouriteText(odds)],
      POOLING,
      [
        "What is each racer's average move?",
        ({ odds: { rules } }) =>
          "laps" in rules
            ? rules.racers
                .map(
                  (racer) => `${racer.name}: ${meanMove(moveChances(racer)).toFixed(2)} squares.`,
                )
                .join(" ")
            : "",
      ],
    ],
  },
  dice: {
    howToPlay: (rules: DiceRules) =>
      `Roll two dice until they show ${rules.targets.join(" and ")}${rules.ordered ? ", in that order" : ""}. Count the rolls, and play again.`,
    prediction: "I think that a match takes about ______ rolls on average, because",
    grid: (_, blank) => (blank ? <DiceGrid dice={2} blank /> : undefined),
    questions: [
      [
        "Mark the rolls that match in the grid. How many rolls should a match take?",
        ({ odds }) =>
          `${average(odds.meanTurns ?? 0)}, since ${36 / (odds.meanTurns ?? 1)} of the 36 rolls can match.`,
      ],
      [
        "Pool the class's results. Is their average closer than yours to the theoretical one? Why?",
        () => LUCK_EVENS_OUT,
      ],
      [
        "Did most of your games take more rolls than the average, or fewer?",
        ({ odds }) =>
          `Usually fewer: ${percent(chanceWithin(odds.meanTurns ?? 0, 1 / (odds.meanTurns ?? 1)), 0)} are over by then. A few long games pull the average up.`,
      ],
    ],
  },
};
