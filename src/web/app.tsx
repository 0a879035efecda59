import type { JSX } from "preact";
import type { RaceRules } from "../games/race/rules.ts";
import { SnailIcon } from "./art/snail.tsx";
import { Checkbox } from "./parts/fields.tsx";
import { RaceStall } from "./race/stall.tsx";
import { type GameLink, route } from "./route.ts";
import { shortcutsOn } from "./shortcuts.ts";

export function App(): JSX.Element {
  const link = route.value;
  return (
    <>
      <header class="awning">
        <a class="brand" href="#/race">
          <SnailIcon place={0} />
          Snail Fair
        </a>
      </header>
      <main class="stall">
        <h1>Tortoise and Hare</h1>
        {link.ok && link.value.stall === "race" ? (
          <RaceStall link={link.value as GameLink<RaceRules>} />
        ) : (
          <p>
            {link.ok || link.reason} <a href="#/race">Go to the race</a>
          </p>
        )}
      </main>
      <footer>
        <Checkbox
          checked={shortcutsOn.value}
          onChange={(on) => {
            shortcutsOn.value = on;
          }}
        >
          Keyboard shortcuts
        </Checkbox>
      </footer>
    </>
  );
}
