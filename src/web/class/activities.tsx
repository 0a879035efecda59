import type { JSX } from "preact";
import { type Link, writeLink } from "../../formats/links/links.ts";
import { SPRINT } from "../../games/race/presets.ts";
import type { Rules } from "../../games/rules.ts";
import { TWO_DICE } from "../../games/snails/presets.ts";
import { withSteps } from "../../games/snails/rules.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { keptLanguage } from "../language.ts";
import { latestResults } from "./results.ts";

/** With 5 steps, a race on paper takes about three minutes. */
const LESSON_RULES = withSteps(TWO_DICE, 5);

const ACTIVITIES: [title: Message, link: Link & { rules: Rules }][] = [
  [msg("Which snail would you pick?"), { stall: "snails", rules: LESSON_RULES }],
  [msg("Does slow and steady win the race?"), { stall: "race", rules: SPRINT }],
  [
    msg("How long until a double six?"),
    { stall: "dice", rules: { game: "dice", targets: [6, 6], ordered: false } },
  ],
];

/** The rules at which the open class left this activity. The snails' is a race moved by dice. */
function rulesFor(usual: Rules): Rules {
  const suits = (rules: Rules): boolean =>
    rules.game !== "snails" || (rules.dice !== undefined && !isOneRoll(rules));
  return latestResults(usual.game, suits)?.rules ?? usual;
}

function hrefFor(link: Link & { rules: Rules }): string {
  return writeLink({ ...link, rules: rulesFor(link.rules), guess: true, lang: keptLanguage() });
}

/** Each opens its lesson afresh, with betting off, and with the open class's rules and results. */
export function Activities(): JSX.Element {
  return (
    <nav class="controls centred activities" aria-label={t("Activities for a class")}>
      <b>{t("For a class:")}</b>
      {ACTIVITIES.map(([title, link]) => (
        <a key={link.stall} class="button" data-afresh href={hrefFor({ ...link, lab: true })}>
          {worded(title)}
        </a>
      ))}
      <a
        class="button main"
        data-afresh
        href={hrefFor({ stall: "snails", rules: LESSON_RULES, real: true })}
      >
        {t("Play with real dice")}
      </a>
    </nav>
  );
}
