// What the snails' lab shows before its first race: the rule, and the snails waiting on their track.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SnailRules } from "../../games/snails/rules.ts";
import { t } from "../../language/messages.ts";
import { usePlayback } from "../playback.ts";
import { Crawl, Track } from "../snails/track.tsx";

export function SnailRule({ rules }: { rules: SnailRules }): JSX.Element {
  return (
    <p class="announcer rule">
      {t(
        "{dice, select, none {Chance} one {One die} difference {The difference of two dice} product {The product of two dice} higher {The higher of two dice} other {The total of two dice}} says which snail takes a step, and the first to the finish wins.",
        { dice: String(rules.dice ?? "none") },
      )}
    </p>
  );
}

export function StartLine({ rules }: { rules: SnailRules }): JSX.Element {
  const crawl = useMemo(() => new Crawl(rules), [rules]);
  return <Track crawl={crawl} playback={usePlayback(crawl)} />;
}
