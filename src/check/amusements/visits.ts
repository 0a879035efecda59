// The runs of a trial. Each visits one toy from the menu, several times if it can, and then quits.

import { VERSES } from "../../games/ants/ants.ts";
import type { Conversation, Output } from "../verdict.ts";
import { isAtMenu, linesIn } from "./replies.ts";
import { answersFor, type Toy, type Way } from "./way.ts";

/** The verses, words or targets for one visit. */
type Given = readonly (string | number)[];

export interface Script {
  toy: Toy;
  visits: Given[];
  /** Whether its targets are ones that should be refused. It then types nothing after them. */
  hasBadTargets?: boolean;
}

/** What came of one visit. Its conversation starts at the menu, and has no later visit in it. */
export interface Visit extends Conversation {
  toy: Toy;
  given: Given;
  /** Whether it ended with the menu waiting for another choice. */
  isBack: boolean;
  /** The toy's own lines, with its answers. The rest are blank, so the lines keep their numbers. */
  output: Output;
  /** What the toy printed after its last answer, without the menu. */
  result: string;
  /** The same, with its lines' numbers kept. A prompt such as "Ants go marching [1-256]:" is not in it. */
  shown: Output;
}

export const VERSES_ASKED: Given[] = [[VERSES.least], [2], [VERSES.most]];

/** A toy that does not lead back to the menu needs a run for each visit. */
export function scriptsFor(way: Way, toy: Toy, visits: Given[]): Script[] {
  if (way.keys[toy] === undefined) return [];
  return way.back[toy] ? [{ toy, visits }] : visits.map((given) => ({ toy, visits: [given] }));
}

export function answersOf(way: Way, { toy, visits, hasBadTargets }: Script): string[] {
  const back = hasBadTargets ? undefined : way.back[toy];
  const quit = back && way.keys.quit !== undefined ? [way.keys.quit] : [];
  const played = visits.flatMap((given) => [...answersFor(way, toy, given), ...(back ?? [])]);
  return [...way.opening, ...played, ...quit];
}

/** The visits that began at the menu. After one that went astray, the answers mean nothing. */
export function visitsIn(way: Way, script: Script, { conversation, name }: Output): Visit[] {
  const { toy } = script;
  const visits: Visit[] = [];
  let start = way.opening.length;
  const menu = conversation?.replies[start] ?? "";
  for (const given of script.visits) {
    if (!conversation || start >= conversation.answers.length) break;
    const played = start + answersFor(way, toy, given).length;
    const end = played + (way.back[toy]?.length ?? 0);
    const own = between(conversation, start, end);
    const isBack = own.ending === "waiting" && isAtMenu(own.replies.at(-1) ?? "", menu);
    const above = transcript(between(conversation, 0, start)).replace(/[^\n]/g, "");
    const text = `${above}\n${without(menu, transcript(between(conversation, start + 1, end)))}`;
    const result = without(menu, conversation.replies.slice(played, end + 1).join("\n"));
    const output = { name, text, isWhole: own.ending !== "stopped" };
    const asked = conversation.replies
      .slice(0, played)
      .map((reply) => `${reply}\n`)
      .join("");
    const shown = { ...output, text: asked.replace(/[^\n]/g, "") + result };
    visits.push({ ...own, toy, given, isBack, output, result, shown });
    if (!isBack) break;
    start = end;
  }
  return visits;
}

/** The part from one reply to a later one. If the run went on, it was waiting there. */
export function between(all: Conversation, first: number, last: number): Conversation {
  const part = {
    answers: all.answers.slice(first, last),
    replies: all.replies.slice(first, last + 1),
  };
  return last < all.answers.length ? { ...part, ending: "waiting" } : { ...all, ...part };
}

/** As a terminal shows it. */
function transcript({ answers, replies }: Conversation): string {
  return replies
    .map((reply, at) => (at < answers.length ? `${reply}${answers[at]}\n` : reply))
    .join("");
}

/** The text with the menu's lines blank, so that its numbers are not taken for the toy's. */
function without(menu: string, text: string): string {
  const usual = new Set(linesIn(menu));
  const isUsual = (line: string): boolean => linesIn(line).every((each) => usual.has(each));
  return text
    .split("\n")
    .map((line) => (isUsual(line) ? "" : line))
    .join("\n");
}
