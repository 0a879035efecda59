// Finds the way around a program by trying it: each toy is known by what it does.

import { accept, type Parsed, refuse } from "../../input/parsed.ts";
import { songsIn } from "../ants/songs.ts";
import type { Explorable } from "../exercise.ts";
import type { Conversation } from "../verdict.ts";
import { candidatesIn, sentinelsIn } from "./candidates.ts";
import { isAtMenu, linesIn, newsIn, numeralsIn, told } from "./replies.ts";
import { answersFor, CHOICES, type Choice, TOYS, type Toy, type Way } from "./way.ts";
import { FEWEST_FIGURES, WORD_LISTS } from "./words.ts";

const MOST_TRIED = { keys: 20, sentinels: 40, sentinelsOnOneLine: 6 };
/** They will do as verses, as targets and as words, and are not keys of a menu of four. */
const NUMBERS = ["6", "5"];
/** Nothing, Enter for a pause, "n" for "Play again?" and "y" for "Back to the menu?". */
const WAYS_BACK = [[], [""], ["n"], ["y"]];
/** It will do for "Press Enter to start" too. */
const NAME = "Sam";

/** A program that is at its menu. The first of a run's `replies` is the menu. */
interface AtMenu extends Explorable {
  menu: string;
}

type Found = Pick<Way, "sentinel"> & { choice: Choice; isOnOneLine?: boolean };

/** `given` is what a person has said, which is never overruled. */
export async function explore(given: Way, program: Explorable): Promise<Parsed<Way>> {
  const hasToys = ({ keys }: Way): boolean => TOYS.some((toy) => keys[toy] !== undefined);
  const way = await exploreFrom({ ...given, opening: program.opening ?? [] }, program);
  if (hasToys(way)) return accept(way);
  const named = program.opening ? way : await exploreFrom({ ...given, opening: [NAME] }, program);
  if (hasToys(named)) return accept(named);
  return refuse("no-toys", "None of the three toys could be reached from a menu. {told}", {
    told: way.deadEnd ?? "",
  });
}

async function exploreFrom(given: Way, { run, readme }: Explorable): Promise<Way> {
  const { opening } = given;
  const start = await run(opening);
  if (start.ending !== "waiting") return { ...given, deadEnd: told(start) };
  const program: AtMenu = {
    readme,
    menu: start.replies.at(-1) ?? "",
    async run(answers) {
      const all = await run([...opening, ...answers]);
      return {
        ...all,
        answers: all.answers.slice(opening.length),
        replies: all.replies.slice(opening.length),
      };
    },
  };
  const way = await findKeys(given, program);
  const back: Way["back"] = {};
  for (const toy of TOYS) back[toy] = await findWayBack(way, toy, program);
  return { ...way, back, deadEnd: way.deadEnd ?? told(start) };
}

async function findKeys(given: Way, program: AtMenu): Promise<Way> {
  const said = Object.values(given.keys);
  const keys = said.length > 0 ? said : candidatesIn(program.menu).slice(0, MOST_TRIED.keys);
  const way: Way = { ...given, keys: { ...given.keys }, onOneLine: [] };
  const left = new Set(CHOICES);
  for (const key of keys) {
    if (left.size === 0) break;
    const { choice, sentinel, isOnOneLine } = (await identify(key, way, program)) ?? {};
    if (!choice || !left.delete(choice)) continue;
    way.keys[choice] ??= key;
    way.sentinel ??= sentinel;
    if (isOnOneLine && choice !== "quit") way.onOneLine.push(choice);
  }
  return way;
}

/** What a key does. If it leads somewhere unknown, that is noted in `way`. */
async function identify(key: string, way: Way, program: AtMenu): Promise<Found | undefined> {
  const { run, menu } = program;
  const tried = await run([key, ...NUMBERS]);
  const [, prompt = "", first = "", second = ""] = tried.replies;
  if (tried.answers.length === 1 && tried.ending === "ended") return { choice: "quit" };
  if (tried.answers.length === 1 || isAtMenu(prompt, menu)) return undefined;
  if (songsIn([{ text: newsIn(first, [menu]) }]).length > 0) return { choice: "ants" };
  // The dice say more at the second number than at the first, and the words do not.
  const saysMore = linesIn(second).length > linesIn(first).length;
  if (saysMore && !isAtMenu(first, menu) && hasNewNumbers(tried, 3, 1)) return { choice: "dice" };
  if (await rollsAtOneLine(key, program)) return { choice: "dice", isOnOneLine: true };
  const sentinels = way.sentinel === undefined ? sentinelsFor(prompt, program) : [way.sentinel];
  const words = await asWords(key, sentinels, program);
  if (words.found) return words.found;
  way.deadEnd ??= told(words.tried);
  return undefined;
}

/** The statistics of one line have numbers too, but are the same each time. */
async function rollsAtOneLine(key: string, { run }: AtMenu): Promise<boolean> {
  const answers = [key, NUMBERS.join(" ")];
  const once = await run(answers);
  return hasNewNumbers(once, 2, 1) && once.replies[2] !== (await run(answers)).replies[2];
}

/** Whether the reply at `place` has at least so many numbers, in lines unlike any before it. */
function hasNewNumbers({ replies }: Conversation, place: number, least: number): boolean {
  const news = newsIn(replies[place] ?? "", replies.slice(0, place));
  return numeralsIn(news).length >= least || /[⚀-⚅]/.test(news);
}

function sentinelsFor(prompt: string, { readme = "" }: AtMenu): string[] {
  const some = (words: string[]): string[] => words.slice(0, MOST_TRIED.sentinels);
  return [...new Set([...some(candidatesIn(prompt)), "", ...some(sentinelsIn(readme))])];
}

/** One run tries every sentinel, since a wrong one is only another word. */
async function asWords(
  key: string,
  sentinels: string[],
  { run, menu }: AtMenu,
): Promise<{ found?: Found; tried: Conversation }> {
  const [words] = WORD_LISTS;
  const tried = await run([key, ...words, ...sentinels]);
  const firstSentinel = 2 + words.length;
  const end = tried.replies.findIndex(
    (reply, place) =>
      (place > 1 && isAtMenu(reply, menu)) ||
      (place >= firstSentinel && hasNewNumbers(tried, place, FEWEST_FIGURES)),
  );
  if (end >= firstSentinel) {
    const isWords = hasNewNumbers(tried, end, 1);
    return {
      tried,
      found: isWords ? { choice: "words", sentinel: tried.answers[end - 1] } : undefined,
    };
  }
  if (end < 0 && tried.answers.length >= firstSentinel) return { tried };
  // It took only one line. A wrong sentinel there would be counted, so the count tells which is right.
  for (const sentinel of new Set([...sentinels.slice(0, MOST_TRIED.sentinelsOnOneLine), ""])) {
    const { replies } = await run([key, [...words, sentinel].join(" ").trim()]);
    if (numeralsIn(newsIn(replies[2] ?? "", [menu])).includes(`${words.length}`))
      return { tried, found: { choice: "words", sentinel, isOnOneLine: true } };
  }
  return { tried };
}

async function findWayBack(
  way: Way,
  toy: Toy,
  { run, menu }: AtMenu,
): Promise<string[] | undefined> {
  if (way.keys[toy] === undefined) return undefined;
  const answers = answersFor(way, toy, { ants: [2], words: WORD_LISTS[0], dice: [2, 5] }[toy]);
  for (const back of WAYS_BACK) {
    const { replies, ending } = await run([...answers, ...back]);
    if (ending === "waiting" && isAtMenu(replies.at(-1) ?? "", menu)) return back;
    if (ending !== "waiting" && back.length === 0) break;
  }
  return undefined;
}
