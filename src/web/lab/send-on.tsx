import type { JSX } from "preact";
import { asText } from "../../formats/sheets/sheets.ts";
import type { GameName } from "../../games/rules.ts";
import { t } from "../../language/messages.ts";
import { changeLesson, setPasted } from "./lesson.ts";
import { PANEL_TITLES } from "./panels.ts";

interface Props {
  input: string | Uint8Array;
  /** The panel with the box that it belongs in. */
  panel: "rules" | "results";
  game: GameName;
}

/** A tally offered as rules, or rules offered as a tally, is carried to the right box. */
export function SendOn({ input, panel, game }: Props): JSX.Element | null {
  const text = asText(input);
  if (text === undefined) return null;
  const send = (): void => {
    setPasted(panel === "rules" ? game : `${game} results`, text);
    changeLesson(game, { panel });
  };
  return (
    <button type="button" class="gold" onClick={send}>
      {
        // Translators: {panel} is the title of a part of the lab.
        t('Take it to "{panel}"', { panel: PANEL_TITLES[panel] })
      }
    </button>
  );
}
