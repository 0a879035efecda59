import type { JSX } from "preact";
import { t } from "../../language/messages.ts";

export function CloseButton({ onClick }: { onClick(): void }): JSX.Element {
  return (
    <button type="button" class="close" aria-label={t("verb::Close")} onClick={onClick}>
      ×
    </button>
  );
}
