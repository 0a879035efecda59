import type { JSX } from "preact";
import type { RaceRules } from "../../games/race/rules.ts";
import { t, worded } from "../../language/messages.ts";
import { FULL_RACE, QUICK_RACE } from "../../wording/race-commentary.ts";
import { PresetChoices } from "../parts/preset-choices.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { type GameLink, playAgain } from "../route.ts";
import { RaceView } from "./race-view.tsx";

export function RaceStall({ link }: { link: GameLink<RaceRules> }): JSX.Element {
  const presets = [FULL_RACE, QUICK_RACE].map(({ rules, title, takes }) => {
    return {
      rules,
      label: (
        <span>
          <b>{worded(title)}</b>{" "}
          <small>
            {
              // Translators: as in "70 squares, about 35 seconds".
              t("{length} squares, {takes}", { length: rules.length, takes })
            }
          </small>
        </span>
      ),
    };
  });
  return (
    <>
      <PresetChoices legend={t("Which race?")} link={link} presets={presets} />
      <RaceView link={link} rules={link.rules} seed={link.seed}>
        <button type="button" onClick={() => playAgain(link)}>
          {t("New race")}
        </button>
      </RaceView>
      <Ticket link={link} />
    </>
  );
}
