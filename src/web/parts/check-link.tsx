import type { JSX } from "preact";
import type { Link } from "../../formats/links.ts";
import { hrefOf } from "../route.ts";

/** Quiet, so that a child who only wants to race passes it by. */
export function CheckLink({ link: { stall, rules, verses } }: { link: Link }): JSX.Element {
  return (
    <p class="hint centred-text">
      Writing this game yourself?{" "}
      <a href={hrefOf({ stall, rules, verses, checking: true })}>Check your program</a>
    </p>
  );
}
