import { describe, PRESETS } from "../../formats/rules.ts";
import { writeTable } from "../../formats/table/write.ts";
import { loadRules } from "../chosen-rules.ts";
import { bettingFrom, type Flags } from "../flags.ts";
import { note, print, write } from "../output.ts";

export async function run(flags: Flags, [nameOrFile]: string[]): Promise<void> {
  if (nameOrFile === undefined) {
    return print(
      "Presets, to use with --rules:",
      ...PRESETS.map((preset) => `  ${preset.game.padEnd(8)}${describe(preset)}`),
      "",
      "To make your own, save one and edit it: snailfair rules sprint > my-race.csv",
    );
  }
  const rules = await loadRules(nameOrFile);
  note(`Rules for snailfair ${rules.game}: ${describe(rules)}`);
  await write(writeTable(rules, bettingFrom(flags)));
}
