import type { JSX } from "preact";
import type { Link } from "../../formats/links/links.ts";
import { t } from "../../language/messages.ts";
import { restarts } from "../route.ts";
import { bringBack, forgetSetAside } from "../visit/afresh.ts";
import { gameKey } from "../visit/game-key.ts";
import { visit } from "../visit/visit.ts";
import { CloseButton } from "./close-button.tsx";

/** Says that a link or a seed has restarted a game in progress, and offers to undo that. */
export function WayBack({ link }: { link: Link }): JSX.Element | null {
  // A race with real dice is never restarted by its link.
  if (link.real || !visit.setAside.value[gameKey(link)]) return null;
  function goBack(): void {
    bringBack(link);
    restarts.value++;
  }
  function close(): void {
    forgetSetAside(link);
    // The keyboard's focus would be lost with the button.
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
  return (
    <div class="card way-back">
      <p role="alert">{t("This game has started again.")}</p>
      <button type="button" onClick={goBack}>
        {t("Back to where I was")}
      </button>
      <CloseButton onClick={close} />
    </div>
  );
}
