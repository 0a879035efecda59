import type { JSX } from "preact";
import { type Link, writeLink } from "../../formats/links.ts";
import { SPRINT } from "../../games/race/presets.ts";
import { TWO_DICE } from "../../games/snails/presets.ts";
import { type Message, msg, t, worded } from "../../language/messages.ts";
import { keptLanguage } from "../language.ts";

const ACTIVITIES: [title: Message, link: Link][] = [
  [msg("Which snail would you pick?"), { stall: "snails", rules: TWO_DICE }],
  [msg("Does slow and steady win the race?"), { stall: "race", rules: SPRINT }],
  [
    msg("How long until a double six?"),
    { stall: "dice", rules: { game: "dice", targets: [6, 6], ordered: false } },
  ],
];

/** Each opens its lesson afresh, with betting off. Results stay until somebody presses "New class". */
export function Activities(): JSX.Element {
  return (
    <nav class="controls centred activities" aria-label={t("Activities for a class")}>
      <b>{t("For a class:")}</b>
      {ACTIVITIES.map(([title, link]) => (
        <a
          key={link.stall}
          class="button"
          data-afresh
          href={writeLink({ ...link, lab: true, guess: true, lang: keptLanguage() })}
        >
          {worded(title)}
        </a>
      ))}
      <a
        class="button main"
        data-afresh
        href={writeLink({
          stall: "snails",
          rules: TWO_DICE,
          real: true,
          guess: true,
          lang: keptLanguage(),
        })}
      >
        {t("Play with real dice")}
      </a>
    </nav>
  );
}
