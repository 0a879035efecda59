import type { JSX } from "preact";
import { FACES } from "../../chance/two-dice.ts";
import { withTarget } from "../../formats/rules/schemas/dice.ts";
import type { DiceRules } from "../../games/dice/dice.ts";
import { t } from "../../language/messages.ts";
import { NumberedDie } from "../art/things.tsx";
import { Checkbox, Choices } from "../parts/fields.tsx";

const OPTIONS = FACES.map((face) => ({ value: face, label: <NumberedDie face={face} /> }));

export function Targets({
  rules,
  onChange,
}: {
  rules: DiceRules;
  onChange: (rules: DiceRules) => void;
}): JSX.Element {
  return (
    <div class="stack targets">
      {[t("First target"), t("Second target")].map((legend, die) => (
        <Choices
          key={die}
          legend={legend}
          options={OPTIONS}
          chosen={rules.targets[die]}
          onChoose={(face) => onChange(withTarget(rules, die, face))}
        />
      ))}
      <Checkbox checked={rules.ordered} onChange={(ordered) => onChange({ ...rules, ordered })}>
        {t("They must come in this order")}
      </Checkbox>
    </div>
  );
}
