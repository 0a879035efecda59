// What each game's lab has of its own. All the rest is shared.

import type { JSX } from "preact";
import type { DiceRules } from "../../games/dice/dice.ts";
import type { RaceRules } from "../../games/race/rules.ts";
import type { GameName, Rules, TableRules } from "../../games/rules.ts";
import type { SnailRules } from "../../games/snails/rules.ts";
import { isOneRoll } from "../../lab/die-rolls.ts";
import type { GameReport, Odds } from "../../lab/report.ts";
import { itemAt } from "../../lists.ts";
import type { DiceOdds } from "../../odds/dice.ts";
import { isSettled } from "../../odds/distribution.ts";
import type { SnailOdds } from "../../odds/snails.ts";
import { diceText, favouriteText, unresolvedText } from "../../wording/odds-report.ts";
import { Targets } from "../dice/targets.tsx";
import { RaceView } from "../race/race-view.tsx";
import type { GameLink } from "../route.ts";
import { visit } from "../visit/visit.ts";
import { BetPicture } from "./bet-picture.tsx";
import { CountTheGrid } from "./dice-grid.tsx";
import { DicePicture } from "./dice-picture.tsx";
import { Editor, type EditorProps } from "./editor.tsx";
import type { Panel } from "./panels.ts";
import { RacePicture } from "./race-picture.tsx";
import { SnailPicture } from "./snail-picture.tsx";
import { RollADie, SnailTools, type ToolProps } from "./snail-tools.tsx";
import { SnailRule, StartLine } from "./start-line.tsx";
import { DiceTrial, SnailTrial } from "./trial-views.tsx";

interface LabParts {
  /** The true odds in one sentence. */
  headline(odds: Odds): string;
  /** Panels that explain the odds, which may not have been calculated yet. */
  explanations(odds: Odds | undefined, link: GameLink): Partial<Record<Panel, JSX.Element>>;
  editor(props: EditorProps): JSX.Element;
  /** The rule in one sentence, and a picture to show until there is something to chart. */
  opening?(rules: Rules): { rule: JSX.Element; picture: JSX.Element } | undefined;
  /** A link to a simpler experiment in the same lab. */
  experiment?(link: GameLink): JSX.Element;
  /** Something to work out before the odds are revealed. */
  question?(rules: Rules): JSX.Element | undefined;
  /** One trial, in the game's own view. */
  trial(link: GameLink, seed: string): JSX.Element;
}

export const LAB_PARTS: Record<GameName, LabParts> = {
  snails: {
    headline: favouriteText,
    explanations: (odds: (GameReport<SnailRules> & SnailOdds) | undefined, link) => ({
      why: odds && <SnailPicture odds={odds} />,
      ...(!visit.guessing.value && { bet: odds && <BetPicture link={link} odds={odds} /> }),
    }),
    editor: (props: EditorProps<TableRules>) => (
      <Editor {...props} tools={(tools: ToolProps<SnailRules>) => <SnailTools {...tools} />} />
    ),
    opening: (rules: SnailRules) =>
      isOneRoll(rules)
        ? undefined
        : { rule: <SnailRule rules={rules} />, picture: <StartLine rules={rules} /> },
    experiment: (link) => <RollADie seed={link.seed} />,
    question: (rules: SnailRules) => rules.dice && <CountTheGrid rules={rules} />,
    trial: (link: GameLink<SnailRules>, seed) => <SnailTrial link={link} seed={seed} />,
  },
  race: {
    headline: (odds) =>
      isSettled(odds) ? favouriteText(odds) : unresolvedText(odds.unresolved ?? 0),
    explanations: (_, link: GameLink<RaceRules>) => ({
      why: <RacePicture rules={link.rules} />,
    }),
    editor: (props: EditorProps<TableRules>) => <Editor {...props} />,
    trial: (link: GameLink<RaceRules>, seed) => (
      <RaceView link={link} rules={link.rules} seed={seed} startsAtOnce />
    ),
  },
  dice: {
    headline: (odds: GameReport & DiceOdds) => itemAt(diceText(odds), 0),
    explanations: (odds: (GameReport & DiceOdds) | undefined) => ({
      why: odds && <DicePicture odds={odds} />,
    }),
    editor: ({ rules, onRules }: EditorProps<DiceRules>) => (
      <Targets rules={rules} onChange={onRules} />
    ),
    trial: (link: GameLink<DiceRules>, seed) => <DiceTrial link={link} seed={seed} />,
  },
};
