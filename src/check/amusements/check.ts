// Judges a program of three amusements, from the runs that visited its toys.

import { reason } from "../../input/parsed.ts";
import { joined, type Message, msg } from "../../language/messages.ts";
import { assessAnts } from "../ants/check.ts";
import { type Assessment, passed } from "../assessment.ts";
import { gathered, type Part } from "../evidence.ts";
import type { Conversation, Output } from "../verdict.ts";
import { judgeDice } from "./dice.ts";
import { faultIn, inDoubt, isUnfinished } from "./parts.ts";
import { isAtMenu, linesIn, told } from "./replies.ts";
import { answersOf, between, type Script, type Visit, visitsIn } from "./visits.ts";
import { readingOf, TOYS, type Toy, type Way } from "./way.ts";
import { judgeWords } from "./words.ts";

type Played = Script & { output: Output };

/** Fewer lines than this cannot be a verse that we failed to read. */
const VERSE_LINES = 3;
const NOT_FOUND: Record<Toy, Message> = {
  ants: msg("No key of the menu was seen to sing the song."),
  words: msg("No key of the menu and no sentinel were seen to give the word statistics."),
  dice: msg("No key of the menu was seen to roll the dice."),
};
// Translators: flags are typed as they are.
const OVERRULE = reason(
  "give-keys",
  "If the keys or the sentinel were misread, give them with --keys or --sentinel.",
);

export function assessAmusements(runs: readonly Played[], way: Way): Assessment {
  const visitsOf = (some: Played[]): Visit[] =>
    some.flatMap((run) => visitsIn(way, run, run.output));
  const ordinary = runs.filter(({ hasBadTargets }) => !hasBadTargets);
  const visits = visitsOf(ordinary);
  const refusals = visitsOf(runs.filter(({ hasBadTargets }) => hasBadTargets));
  const judges: Record<Toy, (own: Visit[]) => Part | Part[]> = {
    ants: judgeAnts,
    words: judgeWords,
    dice: (games) => judgeDice(games, refusals),
  };
  const toys = TOYS.flatMap((toy) => {
    const own = visits.filter((visit) => visit.toy === toy);
    if (own.length > 0) return judges[toy](own);
    return inDoubt(toy, way.deadEnd ? joined(NOT_FOUND[toy], way.deadEnd) : NOT_FOUND[toy]);
  });
  const followed = TOYS.filter(
    (toy) => !toys.some(({ doubt, criterion }) => doubt && criterion?.name === toy),
  );
  const found = gathered([...toys, judgeMenu(visits, followed) ?? judgeQuitting(ordinary, way)]);
  return {
    ...found,
    games: visits.length,
    praise: msg("The menu and all three toys do what the exercise asks."),
    reading: readingOf(way),
    advice: found.doubt ? [OVERRULE] : [],
  };
}

function judgeAnts(visits: readonly Visit[]): Part {
  const songs = visits.map((visit) => ({
    visit,
    ...assessAnts([visit.shown], Number(visit.given[0])),
  }));
  const isSung = songs.some(({ isUnreadable }) => !isUnreadable);
  for (const { visit, findings: [fault] = [], doubt, isUnreadable } of songs) {
    if (!fault && !doubt) continue;
    const asked = msg("It was asked for {count, plural, one {# verse} other {# verses}}.", {
      count: Number(visit.given[0]),
    });
    if (isUnfinished(visit) || !isSung)
      return inDoubt("ants", msg("The song could not be followed to its end."), visit);
    if (visit.ending === "crashed")
      return faultIn(visit, "ants", "crash", joined(asked, told(visit)));
    if (fault) return { fault: { ...fault, criterion: "ants" } };
    if (isUnreadable && linesIn(visit.result).length < VERSE_LINES)
      return faultIn(visit, "ants", "no-song", joined(asked, msg("It sang none.")));
    if (doubt) return inDoubt("ants", doubt, visit);
  }
  return {
    criterion: passed("ants", msg("It sings 1, 2 and 256 verses, with none missing or extra.")),
  };
}

/** Undefined if the menu comes back after every toy. `followed` are the toys that were understood. */
function judgeMenu(visits: readonly Visit[], followed: readonly Toy[]): Part | undefined {
  const stranded = TOYS.filter((toy) => !visits.some((visit) => visit.toy === toy && visit.isBack));
  if (stranded.length === 0) return undefined;
  const last = visits.filter(({ toy }) => stranded.includes(toy));
  // A crash within a toy is that toy's fault. It is the menu's once the menu has been printed again.
  const over = last.find(
    ({ toy, ending, replies }) =>
      followed.includes(toy) &&
      (ending === "ended" ||
        (ending === "crashed" && isAtMenu(replies.at(-1) ?? "", replies[0] ?? ""))),
  );
  if (!over)
    return inDoubt("menu", msg("The menu was not seen to come back after every toy."), last[0]);
  const message = msg(
    "After a toy the program ends, and it should take another choice from the menu.",
  );
  return faultIn(over, "menu", "no-menu", joined(message, told(over)));
}

function judgeQuitting(runs: readonly Played[], way: Way): Part {
  const quits = runs.flatMap((run): Conversation[] => {
    const { conversation } = run.output;
    const { length } = answersOf(way, run);
    const isAtEnd = visitsIn(way, run, run.output)[run.visits.length - 1]?.isBack;
    return conversation && isAtEnd ? [between(conversation, length - 1, length)] : [];
  });
  if (way.keys.quit === undefined || quits.length === 0)
    return inDoubt("menu", msg("No key of the menu was seen to end the program."));
  const goesOn = quits.find(({ ending }) => ending !== "ended");
  if (goesOn)
    return inDoubt(
      "menu",
      joined(msg("After a toy, the key for quitting did not end the program."), told(goesOn)),
    );
  return {
    criterion: passed(
      "menu",
      msg("The menu comes back after each toy, and quitting ends the program."),
    ),
  };
}
