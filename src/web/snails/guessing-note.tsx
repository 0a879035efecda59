import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { guessingIsForGood } from "../parts/download.ts";
import { setGuessing } from "../parts/footer.tsx";

/** Says why there is a score in place of the purse. Pupils see it, so it has no word of money. */
export function GuessingNote(): JSX.Element | null {
  if (guessingIsForGood()) return null;
  return (
    <p class="hint">
      {t(
        'This is the guessing game, because "Guessing only" is on. Class activities switch it on.',
      )}{" "}
      <button type="button" class="plain" onClick={() => setGuessing(false)}>
        {t("Switch to the full game")}
      </button>
    </p>
  );
}
