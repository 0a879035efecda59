import { describe, PRESETS } from "../../formats/rules.ts";
import { writeTable } from "../../formats/table/write.ts";
import { loadRules, noteAssumptions } from "../chosen-rules.ts";
import { Refusal } from "../exit.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { note, print } from "../output.ts";
import { putCsv, RULE_TABLES, refuseBadOut } from "../save.ts";

export async function run(flags: Flags, [nameOrFile]: string[]): Promise<void> {
  if (nameOrFile === undefined) {
    if (flags.out !== undefined)
      throw new Refusal("Name the rules to save, as in: rules sprint --out my-race.csv");
    return print(
      "Presets, to use with --rules:",
      ...PRESETS.map((preset) => `  ${preset.game.padEnd(8)}${describe(preset)}`),
      "",
      "To make your own, save one and edit it: snailfair rules sprint --out my-race.csv",
    );
  }
  const rules = await loadRules(nameOrFile);
  await refuseBadOut(flags, RULE_TABLES[rules.game], nameOrFile);
  noteAssumptions(rules, {});
  note(`Rules for snailfair ${rules.game}: ${describe(rules)}`);
  await putCsv(flags.out, RULE_TABLES[rules.game], [writeTable(rules, bettingFrom(flags))]);
}
