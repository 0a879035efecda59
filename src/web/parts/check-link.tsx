import type { JSX } from "preact";
import type { Link } from "../../formats/links/links.ts";
import { SCHEMAS, sameRules } from "../../formats/rules/rules.ts";
import { hrefBackTo, hrefOf } from "../route.ts";
import { rich } from "./rich.tsx";

/** A small link, so that it does not distract a child who only wants to race. */
export function CheckLink({ link: { stall, rules, verses } }: { link: Link }): JSX.Element {
  // Default rules were not chosen by the user, so they do not replace those last given to the checker.
  const isChosen = rules ? !sameRules(rules, SCHEMAS[rules.game].presets[0]) : verses !== undefined;
  const href = isChosen
    ? hrefOf({ stall, rules, verses, checking: true })
    : hrefBackTo({ stall, checking: true });
  return (
    <p class="hint centred-text">
      {rich("Writing this game yourself? <a>Check your program</a>", {
        a: (words) => <a href={href}>{words}</a>,
      })}
    </p>
  );
}
