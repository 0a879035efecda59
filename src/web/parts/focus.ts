import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** When the focused control goes away with the last view, the focus moves to this element. */
export function useFocusRescue<T extends HTMLElement>(view: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  const first = useRef(true);
  useLayoutEffect(() => {
    if (!first.current && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
    first.current = false;
  }, [view]);
  return element;
}
