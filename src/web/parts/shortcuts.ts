import { useLayoutEffect } from "preact/hooks";
import { visit } from "../visit/visit.ts";

const TAKES_TYPING = "textarea, input:not([type=checkbox], [type=radio])";
const TAKES_ENTER = "a, input, select";
const TAKES_SPACE = "button, summary, input, select";

/** Space or Enter presses a control only for someone who came to it by keyboard, and not after a click. */
let cameByPointer = false;
addEventListener("pointerdown", () => {
  cameByPointer = true;
});
addEventListener("keydown", ({ key }) => {
  if (key === "Tab") cameByPointer = false;
});

/** Runs an action when its key is pressed, unless the key belongs to whatever has the focus. */
export function useShortcuts(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const action = actions[event.key.toLowerCase()];
      if (!action || !visit.shortcuts.value || event.ctrlKey || event.metaKey || event.altKey)
        return;
      const focused = event.target instanceof HTMLElement ? event.target : document.body;
      if (focused.matches(TAKES_TYPING)) return;
      if (event.key === "Enter" && (event.repeat || focused.matches(TAKES_ENTER))) return;
      if ([" ", "Enter"].includes(event.key) && focused.matches(TAKES_SPACE)) {
        if (!cameByPointer) return;
        focused.blur();
      }
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });
}
