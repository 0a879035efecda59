import { writeTable } from "../../formats/rule-tables/write.ts";
import { SNAIL_SCHEMA } from "../../formats/rules/schemas/snails.ts";
import { t } from "../../language/messages.ts";
import { shownName } from "../../language/terms.ts";
import { FULL_BUDGET } from "../../odds/distribution.ts";
import { gapText, handicapText } from "../../wording/class-report.ts";
import { percent } from "../../wording/figures.ts";
import { rulesFrom } from "../chosen-rules.ts";
import { putCsv, RULE_TABLES, refuseBadOut } from "../files/save.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { note, printJson } from "../output.ts";
import { calculate } from "../threads.ts";

export async function run(flags: Flags): Promise<void> {
  const betting = bettingFrom(flags);
  await refuseBadOut(flags, RULE_TABLES.snails);
  const rules = await rulesFrom(SNAIL_SCHEMA, flags);
  const found = await calculate(async (jobs) => jobs.handicapOf(rules, flags.most, FULL_BUDGET));
  if (flags.json) return printJson(found, betting);
  await putCsv(flags.out, RULE_TABLES.snails, [writeTable(found.rules, betting)]);
  const chances = found.racers.map(({ name, win }) => `${shownName(name)} ${percent(win, 1)}`);
  note(t("Chances: {chances}.", { chances: chances.join(", ") }));
  note(`${handicapText(found)} ${gapText(found.gap, rules.racers)}`);
}
