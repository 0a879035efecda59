// The warning that the browser has refused to store the classes.

import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { visit } from "../visit/visit.ts";

export function Unsaved(): JSX.Element | null {
  if (!visit.classes.isUnsaved.value) return null;
  return (
    <p class="reason" role="alert">
      {t(
        'This browser will not keep results. Before you leave or reload, press "Save as CSV" under "Our results".',
      )}
    </p>
  );
}
