import { shellWord } from "../../formats/commands.ts";
import type { Choice } from "../../formats/results/reading.ts";
import { type Counted, type Group, TIE } from "../../formats/results/tally.ts";
import { describe, SCHEMAS } from "../../formats/rules/rules.ts";
import { MOST_WORKBOOK_BYTES } from "../../formats/sheets/xlsx/workbook.ts";
import type { GameName, Rules } from "../../games/rules.ts";
import { type Comparison, comparisonOf } from "../../lab/comparison.ts";
import { t } from "../../language/messages.ts";
import { fixed, grouped, rounded } from "../../language/numbers.ts";
import { shownName } from "../../language/terms.ts";
import { comparisonText, trialsText } from "../../wording/class-report.ts";
import { average, percent } from "../../wording/figures.ts";
import { settled } from "../../wording/sheet-reading.ts";
import { CHOOSE_RULES } from "../chosen-rules.ts";
import { Refusal, required } from "../exit.ts";
import { fileLabel, isSameFile, readUpTo } from "../files/read.ts";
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
  const paths = words.slice(targets);
  for (const [at, path] of paths.entries())
    if (paths.slice(0, at).some((earlier) => isSameFile(earlier, path)))
      note(t("{file} is named twice, and is counted once.", { file: fileLabel(path) }));
    else for (const group of await groupsIn(path, rules, of, flags)) groups.push(group);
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
  const { columns: roles, across, skipRows, skipColumns, sheet: sheets } = flags;
  const choice = { roles, across, skipRows, skipColumns };
  const read = settled(bytes, { rules, counted: of, name: label, choice, sheets }, asFlags);
  const { lines } = read;
  if (!read.ok)
    throw new Refusal(`${label}:${lines.length > 1 ? "\n  " : " "}${lines.join("\n  ")}`);
  for (const text of lines) note(`${label}: ${text}`);
  return read.groups;
}

function asFlags({ across, roles, skipRows, skipColumns }: Choice, sheets: string[]): string {
  const lists = Object.entries({
    columns: roles,
    "skip-rows": skipRows,
    "skip-columns": skipColumns,
  });
  return [
    ...sheets.map((sheet) => `--sheet ${shellWord(sheet, userShell())}`),
    ...(across ? ["--across"] : []),
    ...lists.flatMap(([flag, list]) => (list?.length ? `--${flag} ${list.join()}` : [])),
  ].join(" ");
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
  const rows = [...racers, ...(ties ? [{ name: TIE, ...ties }] : [])];
  const names = rows.map(({ name }) => shownName(name));
  const width = columnWidth(names, 24);
  const headings = [t("Yours"), t("Expected"), t("noun::Share"), t("True odds")];
  const cellWidth = Math.max(11, ...headings.map(({ length }) => length + 2));
  const line = (name: string, ...cells: string[]): string =>
    fitTo(name, width) + cells.map((cell) => cell.padStart(cellWidth)).join("");
  return [
    line("", ...headings),
    ...rows.map(({ name, count, expected, chance }) =>
      line(
        shownName(name),
        grouped(count),
        fixed(expected, 1),
        percent(count / trials, 1),
        percent(chance, 1),
      ),
    ),
  ];
}
