import { shellWord } from "../../formats/commands.ts";
import { firstFew } from "../../formats/grid/problems.ts";
import { describe, SCHEMAS } from "../../formats/rules.ts";
import { readingsOf } from "../../formats/tally/read.ts";
import type { Reading } from "../../formats/tally/reading.ts";
import { type Counted, type Group, TIE } from "../../formats/tally/tally.ts";
import { MOST_WORKBOOK_BYTES } from "../../formats/workbook.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { type Comparison, comparisonOf } from "../../lab/comparison.ts";
import { t, worded } from "../../language/messages.ts";
import { fixed, grouped, rounded } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { comparisonText, trialsText } from "../../wording/class-report.ts";
import { average, percent } from "../../wording/figures.ts";
import { readingText, settled } from "../../wording/sheet-reading.ts";
import { CHOOSE_RULES } from "../chosen-rules.ts";
import { Refusal, required } from "../exit.ts";
import { fileLabel, readUpTo } from "../files.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { colours, note, print, printJson, userShell, wrapped } from "../output.ts";
import { columnWidth, fitTo } from "../pictures/columns.ts";
import { trueOdds } from "../true-odds.ts";

export async function run(flags: Flags, words: string[], game: GameName): Promise<void> {
  const targets = SCHEMAS[game].settings.filter(({ only }) => only === "argument").length;
  const rules = await CHOOSE_RULES[game](flags, words.slice(0, targets));
  if (!rules) return;
  const of = flags.of ?? "wins";
  const groups: Group[] = [];
  for (const path of words.slice(targets)) groups.push(...(await groupsIn(path, rules, of, flags)));
  const comparison = required(comparisonOf(groups, required(await trueOdds(rules)), of));
  if (flags.json) return printJson(comparison, bettingFrom(flags));
  const trials = trialsText(game, of, comparison.trials);
  const against = describe(rules);
  const title =
    groups.length > 1
      ? // Translators: a title, as in "12 races from 3 groups, against" and the name of the rules.
        t("{trials} from {groups, number} groups, against {against}", {
          trials,
          groups: groups.length,
          against,
        })
      : t("{trials}, against {against}", { trials, against });
  await print(
    colours.bold(title),
    "",
    ...figuresOf(comparison),
    "",
    wrapped(comparisonText(comparison)),
  );
}

async function groupsIn(path: string, rules: Rules, of: Counted, flags: Flags): Promise<Group[]> {
  const label = fileLabel(path);
  const bytes = await readUpTo(path, MOST_WORKBOOK_BYTES);
  const choice = { roles: flags.columns, across: flags.across, sheet: flags.sheet };
  const tally = settled(readingsOf(bytes, rules, of, label, choice), rules, asFlags);
  if (!tally.ok) {
    const { lines } = tally;
    throw new Refusal(`${label}:${lines.length > 1 ? "\n  " : " "}${lines.join("\n  ")}`);
  }
  for (const text of [
    readingText(tally.value, rules, asFlags),
    ...firstFew(tally.value.notes.map(worded)),
  ])
    note(`${label}: ${text}`);
  return tally.value.groups;
}

function asFlags({ sheet, across, roles }: Reading): string {
  const flags = [
    ...(sheet ? ["--sheet", shellWord(sheet, userShell())] : []),
    ...(across ? ["--across"] : []),
  ];
  return [...flags, "--columns", roles.join()].join(" ");
}

function figuresOf({
  racers,
  ties,
  meanTurns = 0,
  expectedTurns = 0,
  trials,
}: Comparison): string[] {
  if (!racers)
    return [
      t(
        "Your games took {mean, plural, one {# roll} other {# rolls}} on average. The true average is {expected}.",
        { mean: rounded(meanTurns, 1), expected: average(expectedTurns) },
      ),
    ];
  const rows = [...racers, ...(ties ? [{ name: TIE, ...ties }] : [])].map((row) => ({
    ...row,
    name: shownName(row.name),
  }));
  const width = columnWidth(
    rows.map(({ name }) => name),
    24,
  );
  const headings = [t("Yours"), t("Expected"), t("noun::Share"), t("True odds")];
  const cellWidth = Math.max(11, ...headings.map(({ length }) => length + 2));
  const line = (name: string, ...cells: string[]): string =>
    fitTo(name, width) + cells.map((cell) => cell.padStart(cellWidth)).join("");
  return [
    line("", ...headings),
    ...rows.map(({ name, count, expected, chance }) =>
      line(
        name,
        grouped(count),
        fixed(expected, 1),
        percent(count / trials, 1),
        percent(chance, 1),
      ),
    ),
  ];
}
