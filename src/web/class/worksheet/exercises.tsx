// What each game's worksheet has of its own: how to play, the tally, and the questions with their answers.

import type { ComponentChildren, JSX } from "preact";
import { WeightedTable } from "../../../chance/weights.ts";
import type { DiceRules } from "../../../games/dice/dice.ts";
import type { RaceRules } from "../../../games/race/rules.ts";
import type { Rules } from "../../../games/rules.ts";
import { DICE_KINDS } from "../../../games/snails/dice.ts";
import type { SnailRules } from "../../../games/snails/rules.ts";
import { isOneRoll } from "../../../lab/die-rolls.ts";
import type { Odds } from "../../../lab/report.ts";
import { msg, t, worded } from "../../../language/messages.ts";
import { fixed } from "../../../language/numbers.ts";
import { shownName } from "../../../language/terms.ts";
import { itemAt } from "../../../lists.ts";
import { chanceWithin } from "../../../odds/dice.ts";
import { favouritesOf } from "../../../odds/distribution.ts";
import type { Handicap } from "../../../odds/handicap.ts";
import { meanMove, moveChances } from "../../../odds/moves.ts";
import { gapText, handicapText } from "../../../wording/class-report.ts";
import { average, percent } from "../../../wording/figures.ts";
import { snailLesson, titlesOf } from "../../../wording/lab-report.ts";
import { moveChanceText } from "../../../wording/move-chance.ts";
import { favouriteText } from "../../../wording/odds-report.ts";
import { Table } from "../../charts/frame.tsx";
import { DiceGrid } from "../../lab/dice-grid.tsx";
import { rich } from "../../parts/rich.tsx";
import { named, outcomeLabels, outcomeTitles } from "../labels.ts";
import { Blank, BlankTable } from "./blanks.tsx";
import { RaceBoard, SnailBoard } from "./board.tsx";

export interface Answers {
  odds: Odds;
  fair?: Handicap;
}

type Question = [question: string, answer: (answers: Answers) => string];

interface Exercise {
  prediction: ComponentChildren;
  howToPlay: string;
  board?: JSX.Element;
  tally: JSX.Element;
  /** Stands beside the tally. `answered` is for the teacher's page. */
  grid?: { title: string; blank: JSX.Element; answered?: JSX.Element };
  questions: Question[];
}

export const GAMES_OF_DICE = 12;
export const ROLLS_OF_A_DIE = 60;

export function exerciseFor(rules: Rules): Exercise {
  if (rules.game === "dice") return diceExercise(rules);
  if (rules.game === "race") return raceExercise(rules);
  return isOneRoll(rules) ? dieExercise(rules) : snailExercise(rules);
}

/** A filled-in tally may be typed into a sheet, and read by these headings. */
const HEADINGS = {
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  winner: msg("heading::Winner"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  face: msg("heading::Face"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  game: msg("heading::Game"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  tally: msg("heading::Tally"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  ourWins: msg("heading::Our wins"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  classWins: msg("heading::Class's wins"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  ourCount: msg("heading::Our count"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  classCount: msg("heading::Class's count"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  share: msg("heading::Relative frequency"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  rollsTally: msg("heading::Tally of rolls"),
  // Translators: a column of the worksheet's tally. Use a word that src/formats/sheets/words.ts reads.
  rolls: msg("heading::Rolls"),
};

const SAMPLE_SPACE = msg("Fill in every roll: the sample space");
const LUCK_EVENS_OUT = msg(
  "Usually. Luck evens out over more games, so a large sample scatters less than a small one.",
);
function pooling(): Question {
  return [
    t(
      "Pool the class's results. Is their relative frequency (experimental probability) closer than yours to the true odds (theoretical probability)? Why?",
    ),
    () => worded(LUCK_EVENS_OUT),
  ];
}

function whoWins(): ComponentChildren {
  // Translators: the values are blanks for a pupil to fill in, who then finishes the sentence.
  return rich("I think that {name} will win most often, in about {count} races of 100, because", {
    name: <Blank length={14} />,
    count: <Blank length={6} />,
  });
}

function TallyTable({ rules, ofRolls }: { rules: Rules; ofRolls?: boolean }): JSX.Element {
  const { face, winner, tally, ourCount, classCount, ourWins, classWins, share } = HEADINGS;
  const counts = ofRolls ? [ourCount, classCount] : [ourWins, classWins];
  return (
    <BlankTable
      corner={worded(ofRolls ? face : winner)}
      columns={[tally, ...counts, share].map(worded)}
      labels={outcomeLabels(rules)}
      titles={ofRolls ? titlesOf(rules) : outcomeTitles(rules)}
    />
  );
}

function snailExercise(rules: SnailRules): Exercise {
  const { dice } = rules;
  const draw = dice
    ? worded(DICE_KINDS[dice].instruction)
    : t("Put each snail's tickets in a bag. Draw one, and put it back.");
  return {
    prediction: whoWins(),
    howToPlay: `${draw} ${t("Cross off one box for that snail. The first to cross off all its boxes wins.")}`,
    board: <SnailBoard rules={rules} />,
    tally: <TallyTable rules={rules} />,
    grid: dice && {
      title: worded(SAMPLE_SPACE),
      blank: <DiceGrid dice={dice} blank />,
      answered: <DiceGrid dice={dice} />,
    },
    questions: [
      [
        t("Which snail is most likely to move? Does it win as often as it moves?"),
        ({ odds }) => `${moverText(rules, odds)} ${snailLesson(rules)}`,
      ],
      pooling(),
      [
        t("How many boxes should each snail have, to make the race fair?"),
        ({ fair }) =>
          fair
            ? `${t("See the table.")} ${handicapText(fair)} ${gapText(fair.gap, fair.rules.racers)}`
            : "",
      ],
    ],
  };
}

/** The snail that moves most, and how often it wins. With other steps it may not be the favourite. */
function moverText(rules: SnailRules, odds: Odds): string {
  const table = new WeightedTable(rules.racers);
  const [place = 0] = favouritesOf(rules.racers.map((_, place) => table.chanceOf(place)));
  return t("{snail} moves on {moves} of turns, and wins {wins} of races.", {
    snail: itemAt(outcomeTitles(rules), place),
    moves: moveChanceText(rules, place),
    wins: percent(odds.racers?.[place]?.win ?? 0, 1),
  });
}

/** With one die and one step there is no race, only a roll. */
function dieExercise(rules: SnailRules): Exercise {
  const rolls = ROLLS_OF_A_DIE;
  return {
    // Translators: {count} is a blank for a pupil to fill in, who then finishes the sentence.
    prediction: rich(
      "I think that a 6 will come up about {count} times in {rolls} rolls, because",
      {
        count: <Blank length={6} />,
        rolls,
      },
    ),
    howToPlay: t("Roll one die {rolls} times, and tally each roll.", { rolls }),
    tally: <TallyTable rules={rules} ofRolls />,
    questions: [
      [
        t("Is any face more likely than another?"),
        () => t("No. Each has one chance in six, and the counts differ by luck."),
      ],
      pooling(),
    ],
  };
}

function raceExercise(rules: RaceRules): Exercise {
  const { racers, length, laps } = rules;
  const moves = <MovesTable rules={rules} />;
  const meanMoves = racers.map((racer) => {
    const mean = fixed(meanMove(moveChances(racer)), 2);
    return t("{name}: {mean} squares.", { name: shownName(racer.name), mean });
  });
  return {
    prediction: whoWins(),
    howToPlay: t(
      "Start on square 1. On each turn, draw a ticket for every racer's move. Nobody slips back past the start. The course is {length, plural, one {# square} other {# squares}} and {laps, plural, one {# lap} other {# laps}}.",
      { length, laps },
    ),
    board: <RaceBoard rules={rules} />,
    tally: <TallyTable rules={rules} />,
    grid: { title: t("The moves"), blank: moves, answered: moves },
    questions: [
      [t("Who is the favourite?"), ({ odds }) => favouriteText(odds)],
      pooling(),
      [t("What is each racer's average move?"), () => meanMoves.join(" ")],
    ],
  };
}

function MovesTable({ rules }: { rules: RaceRules }): JSX.Element {
  const rows = rules.racers.flatMap(({ name, moves }) => {
    const { weights } = new WeightedTable(moves);
    return moves.map((move, row) => [
      named(shownName(name), shownName(move.name)),
      itemAt(weights, row),
      move.squares,
    ]);
  });
  // Translators: slips of paper that are drawn from a bag.
  const tickets = t("Tickets");
  return <Table rows={[[t("noun::Move"), tickets, t("Squares")], ...rows]} />;
}

function diceExercise({ targets: [first, second], ordered }: DiceRules): Exercise {
  const games = Array.from({ length: GAMES_OF_DICE }, (_, at) => String(at + 1));
  return {
    // Translators: {count} is a blank for a pupil to fill in, who then finishes the sentence.
    prediction: rich("I think that a match takes about {count} rolls on average, because", {
      count: <Blank length={6} />,
    }),
    howToPlay: t(
      "Roll two dice until they show {first} and {second}{ordered, select, true {, in that order} other {}}. Count the rolls, and play again.",
      { first, second, ordered: String(ordered) },
    ),
    tally: (
      <BlankTable
        corner={worded(HEADINGS.game)}
        columns={[worded(HEADINGS.rollsTally), worded(HEADINGS.rolls)]}
        labels={games}
        titles={games.map((game) => t("game {game}", { game }))}
      />
    ),
    grid: { title: worded(SAMPLE_SPACE), blank: <DiceGrid dice={2} blank pairs /> },
    questions: [
      [
        t("Mark the rolls that match in the grid. How many rolls should a match take?"),
        ({ odds: { meanTurns } }) =>
          t("{mean}, since {ways} of the 36 rolls can match.", {
            mean: average(meanTurns ?? 0),
            ways: Math.round(36 / (meanTurns ?? 1)),
          }),
      ],
      [
        t(
          "Pool the class's results. Is their average closer than yours to the theoretical one? Why?",
        ),
        () => worded(LUCK_EVENS_OUT),
      ],
      [
        t("Did most of your games take more rolls than the average, or fewer?"),
        ({ odds: { meanTurns } }) =>
          t("Usually fewer: {share} are over by then. A few long games pull the average up.", {
            share: percent(chanceWithin(meanTurns ?? 0, 1 / (meanTurns ?? 1)), 0),
          }),
      ],
    ],
  };
}
