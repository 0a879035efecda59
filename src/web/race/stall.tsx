import type { JSX } from "preact";
import { nextSeed } from "../../chance/seeds.ts";
import { playsAlike } from "../../files/presets.ts";
import { COURSES } from "../../games/race/presets.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import { Choices } from "../parts/fields.tsx";
import { Ticket } from "../parts/ticket.tsx";
import { type GameLink, go } from "../route.ts";
import { RaceView } from "./race-view.tsx";

export function RaceStall({ link }: { link: GameLink<RaceRules> }): JSX.Element {
  const options = COURSES.map(({ rules, title, takes }, value) => {
    return {
      value,
      label: (
        <span>
          <b>{title}</b>{" "}
          <small>
            {rules.length} squares, {takes}
          </small>
        </span>
      ),
    };
  });
  return (
    <>
      <Choices
        legend="Which race?"
        options={options}
        chosen={COURSES.findIndex(({ rules }) => playsAlike(rules, link.rules))}
        onChoose={(index) => go({ ...link, rules: COURSES[index]?.rules })}
      />
      <RaceView link={link} rules={link.rules} seed={link.seed}>
        <button type="button" onClick={() => go({ ...link, seed: nextSeed(link.seed) })}>
          New race
        </button>
      </RaceView>
      <Ticket link={link} />
    </>
  );
}
