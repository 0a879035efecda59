// The five stalls: their names, their pictures, and what to show for a link to each.

import type { JSX } from "preact";
import type { Link, Stall } from "../formats/links/links.ts";
import type { DiceRules } from "../games/dice/dice.ts";
import type { RaceRules } from "../games/race/rules.ts";
import type { SnailRules } from "../games/snails/rules.ts";
import { type Message, msg } from "../language/messages.ts";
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
  title: Message;
  short: Message;
  blurb: Message;
  /** In a box 200 wide, standing on the line y = 0. */
  picture: JSX.Element;
  view(link: Link): JSX.Element;
}

export const STALLS: Record<Stall, StallFront> = {
  snails: {
    title: msg("Snail Races"),
    short: msg("Snails"),
    blurb: msg("Pick a snail and cheer it home."),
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
    title: msg("Tortoise and Hare"),
    short: msg("Race"),
    blurb: msg("Over two mountains and back."),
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
    title: msg("The Ants Go Marching"),
    short: msg("Ants"),
    blurb: msg("Sing along. Hurrah, hurrah!"),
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
    title: msg("Word Statistics"),
    short: msg("Words"),
    blurb: msg("How long are your words?"),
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
    title: msg("Target Dice"),
    short: msg("Dice"),
    blurb: msg("How many rolls will it take?"),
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
