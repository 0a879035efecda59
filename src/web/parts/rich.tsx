import type { ComponentChild } from "preact";
import { partsOf } from "../../language/messages.ts";

type Tag = (inside: ComponentChild[]) => ComponentChild;

/** A translated sentence with elements in it: a value may be one, and a <tag> makes one. */
export function rich(
  pattern: string,
  values: Record<string, ComponentChild | Tag>,
): ComponentChild[] {
  return partsOf<ComponentChild>(pattern, values);
}
