import type { JSX } from "preact";
import { parseSeed } from "../../files/settings.ts";
import { type GameLink, go } from "../route.ts";
import { Field } from "./fields.tsx";

export function Ticket({ link }: { link: GameLink }): JSX.Element {
  return (
    <section class="ticket" aria-label="Seed and sharing">
      <Field
        label="Seed"
        value={link.seed}
        parse={parseSeed}
        button="Use this seed"
        onValue={(seed) => go({ ...link, seed })}
      />
    </section>
  );
}
