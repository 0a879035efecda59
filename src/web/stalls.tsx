// The five stalls: their names, their pictures, and what to show for a link to each.

import type { JSX } from "preact";
import type { Link, Stall } from "../formats/links.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import type { RaceRules } from "../games/race/rules.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { t } from "../language/messages.ts";
import { AntStall } from "./ants/stall.tsx";
import { Animal } from "./art/animals.tsx";
import { coatOf } from "./art/palette.ts";
import { Place } from "./art/scenery.tsx";
import { SnailArt } from "./art/snail.tsx";
import { Ant, Die, LittleAnt, Tile } from "./art/things.tsx";
import { DiceStall } from "./dice/stall.tsx";
import { RaceStall } from "./race/stall.tsx";
import type { GameLink } from "./route.ts";
import { SnailStall } from "./snails/stall.tsx";
import { WordStall } from "./words/stall.tsx";

interface StallFront {
  title: string;
  short: string;
  blurb: string;
  /** In a box 200 wide, standing on the line y = 0. */
  picture: JSX.Element;
  view(link: Link): JSX.Element;
}

export const STALLS: Record<Stall, StallFront> = {
  snails: {
    title: t("Snail Races"),
    short: t("Snails"),
    blurb: t("Pick a snail and cheer it home."),
    picture: (
      <>
        <Place x={48} y={0} scale={0.9}>
          <SnailArt place={1} />
        </Place>
        <Place x={142} y={0} scale={1.2}>
          <SnailArt place={0} />
        </Place>
      </>
    ),
    view: (link: GameLink<SnailRules>) => <SnailStall link={link} />,
  },
  race: {
    title: t("Tortoise and Hare"),
    short: t("Race"),
    blurb: t("Over two mountains and back."),
    picture: (
      <>
        <Place x={48} y={0} scale={0.95}>
          <Animal name="Hare" place={1} pose="stand" />
        </Place>
        <Place x={142} y={0} scale={0.88}>
          <Animal name="Tortoise" place={0} pose="go" />
        </Place>
      </>
    ),
    view: (link: GameLink<RaceRules>) => <RaceStall link={link} />,
  },
  ants: {
    title: t("The Ants Go Marching"),
    short: t("Ants"),
    blurb: t("Sing along. Hurrah, hurrah!"),
    picture: (
      <>
        <Place x={50} y={0} scale={0.95}>
          <LittleAnt />
        </Place>
        <Place x={138} y={0} scale={1.45}>
          <Ant />
        </Place>
      </>
    ),
    view: (link) => <AntStall link={link} />,
  },
  words: {
    title: t("Word Statistics"),
    short: t("Words"),
    blurb: t("How long are your words?"),
    picture: (
      <>
        {[
          [72, -24],
          [128, -24],
          [100, -72],
        ].map(([x = 0, y = 0], index) => (
          <Place key={index} x={x} y={y} scale={0.85}>
            <Tile letter={"BCA".charAt(index)} fill={coatOf(index)} />
          </Place>
        ))}
      </>
    ),
    view: () => <WordStall />,
  },
  dice: {
    title: t("Target Dice"),
    short: t("Dice"),
    blurb: t("How many rolls will it take?"),
    picture: (
      <>
        <g transform="translate(60 -33) scale(1.1)">
          <Die face={3} />
        </g>
        <g transform="translate(138 -42) rotate(18) scale(1.1)">
          <Die face={4} gold />
        </g>
      </>
    ),
    view: (link: GameLink<DiceRules>) => <DiceStall link={link} />,
  },
};
