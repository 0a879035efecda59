import { useLayoutEffect } from "preact/hooks";
import { visit } from "./visit.ts";

const TAKES_TYPING = "textarea, select, input:not([type=checkbox], [type=radio])";
const TAKES_SPACE = "button, summary, input";

/** Runs an action when its key is pressed, unless the key belongs to whatever has the focus. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key.toLowerCase()];
      if (!action || !visit.shortcuts.value || event.ctrlKey || event.metaKey || event.altKey)
        return;
      const focused = event.target instanceof Element ? event.target : document.body;
      if (focused.matches(TAKES_TYPING) || (event.key === " " && focused.matches(TAKES_SPACE)))
        return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
