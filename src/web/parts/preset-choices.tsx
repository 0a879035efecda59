import type { ComponentChildren, JSX } from "preact";
import { sameRules } from "../../formats/rules/rules.ts";
import type { TableRules } from "../../games/rules.ts";
import { type GameLink, go } from "../route.ts";
import { Choices } from "./fields.tsx";

interface Props {
  legend: string;
  link: GameLink<TableRules>;
  presets: { rules: TableRules; label: ComponentChildren }[];
}

/** With edited rules, none of them is chosen. */
export function PresetChoices({ legend, link, presets }: Props): JSX.Element {
  return (
    <Choices
      legend={legend}
      options={presets.map(({ label }, value) => ({ value, label }))}
      chosen={presets.findIndex(({ rules }) => sameRules(rules, link.rules))}
      onChoose={(index) => go({ ...link, rules: presets[index]?.rules })}
    />
  );
}
