// What arriving at a link sets up, before its view is shown.

import type { Link } from "../../formats/links/links.ts";
import { describe } from "../../formats/rules/rules.ts";
import { t } from "../../language/messages.ts";
import { addLink } from "../class/adding.ts";
import { ClassResults } from "../class/results.ts";
import { changeLesson } from "../lab/lesson.ts";
import { Run } from "../lab/run.ts";
import { gameKey, lessonKey } from "./game-key.ts";
import type { Lesson } from "./lessons.ts";
import { visit } from "./visit.ts";

/** A group's link adds to the lesson, and starts nothing afresh. */
export function takeResults(link: Link, leavesLesson: boolean): void {
  const { rules, results } = link;
  if (!rules || !results) return;
  const ours = new ClassResults(rules, results.counted);
  const warning = t("This link has other rules: {rules}. Go back for your own results.", {
    rules: describe(rules),
  });
  ours.tell([...(leavesLesson ? [warning] : []), ...addLink(ours, link)]);
  changeLesson(rules.game, { panel: "results", counted: results.counted });
}

/** Sets up the lesson and the run that a lab's link asks for. */
export function prepareFor(link: Link): void {
  const { lab, rules, seed, trials = 0 } = link;
  if (!lab || !rules || !seed) return;
  // Other rules start a new lesson, so that its answer is not given away.
  const last = visit.lessons.value[rules.game];
  if (last?.key !== lessonKey(rules)) {
    const fresh: Lesson = { key: lessonKey(rules), guess: {}, revealed: false };
    const taken = last?.before?.key === fresh.key ? last.before : fresh;
    const lesson = { ...taken, before: last && { ...last, before: undefined } };
    visit.lessons.value = { ...visit.lessons.value, [rules.game]: lesson };
  }
  const key = gameKey({ ...link, watch: undefined });
  const kept = visit.runs.value[rules.game];
  if (kept?.key !== key || kept.run.sample.counts.trials > trials) {
    visit.runs.value = { ...visit.runs.value, [rules.game]: { key, run: new Run(rules, seed) } };
  }
}
