import { describe, PRESETS, SCHEMAS } from "../../formats/rules/rules.ts";
import { t } from "../../language/messages.ts";
import { loadRules, noteAssumptions } from "../chosen-rules.ts";
import { Refusal } from "../exit.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { note, print, shellCommand } from "../output.ts";

const EXAMPLE = ["rules", "sprint", "--out", "my-race.csv"];

export async function run(flags: Flags, [nameOrFile]: string[]): Promise<void> {
  if (nameOrFile === undefined) {
    if (flags.out !== undefined)
      throw new Refusal(
        t("Name the rules to save, as in: {example}", { example: EXAMPLE.join(" ") }),
      );
    return print(
      // Translators: flags are typed as they are.
      t("Presets, to use with --rules:"),
      ...PRESETS.map(
        (preset) => `  ${preset.game.padEnd(8)}${SCHEMAS[preset.game].describe(preset)}`,
      ),
      "",
      t("To make your own, save one and edit it: {command}", { command: shellCommand(...EXAMPLE) }),
    );
  }
  const { writeTable } = await import("../../formats/rule-tables/write.ts");
  const { putCsv, RULE_TABLES, refuseBadOut } = await import("../files/save.ts");
  const rules = await loadRules(nameOrFile);
  await refuseBadOut(flags, RULE_TABLES[rules.game], nameOrFile);
  noteAssumptions(rules, {});
  note(
    t("Rules for {command}: {rules}", {
      command: `snailfair ${rules.game}`,
      rules: describe(rules),
    }),
  );
  await putCsv(flags.out, RULE_TABLES[rules.game], [writeTable(rules, bettingFrom(flags))]);
}
