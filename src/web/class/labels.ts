// What the class's outcomes are called. Saved files and links keep the names.

import { outcomesOf } from "../../formats/tally/tally.ts";
import type { Rules } from "../../games/rules.ts";
import { labelsOf } from "../../games/snails/labels.ts";

/** For buttons, tables and axes: "7". */
export function outcomeLabels(rules: Rules): string[] {
  const labels = labelsOf(rules);
  return outcomesOf(rules).map((name, outcome) => labels[outcome] ?? name);
}

/** For sentences, where a bare numeral would be taken for a count: "Snail 7". */
export function outcomeTitles(rules: Rules): string[] {
  return outcomeLabels(rules).map((label) =>
    rules.game === "snails" && /^\d+$/.test(label) ? `Snail ${label}` : label,
  );
}
