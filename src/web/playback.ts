// The page's clock. It decides when turns are shown, never what happens in them.

import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Link } from "../formats/links/links.ts";
import { readStored, writeStored } from "../formats/storage/stored.ts";
import { Pace } from "../wording/pace.ts";
import { visit } from "./visit/visit.ts";

export interface Playable {
  turnsASecond: number;
  isOver(): boolean;
  /** Plays up to this many turns. Infinity plays to the end. A step is one turn, taken by hand. */
  advance(turns: number, isStep?: boolean): void;
}

const LONGEST_GLIDE_SECONDS = 0.4;
/** Above this many turns a second, poses would flicker, so several turns are animated as one. */
const FAST = 7;
const FAST_GLIDE_SECONDS = 0.25;
const REDRAW_MILLISECONDS = 2000;
let lessMotion: MediaQueryList | undefined;

export class Playback {
  readonly running: Signal<boolean> = signal(false);
  /** Stopped part of the way through, and not being stepped. */
  readonly isHalted: Signal<boolean> = signal(false);
  /** How far the picture has come in showing the latest turn, from 0 to 1. */
  readonly glide: Signal<number> = signal(1);
  speed = 1;
  private readonly game: Playable;
  private readonly pace = new Pace();
  /** There is never more than one frame waiting, so a second Start cannot double the speed. */
  private frame: number | undefined;
  private before: number | undefined;
  private turnsOwed = 0;
  private secondsSinceShown = 0;

  constructor(game: Playable) {
    this.game = game;
  }

  readonly start = (): void => {
    if (this.game.isOver()) return;
    this.running.value = true;
    this.isHalted.value = false;
    this.requestFrame();
  };

  readonly stop = (): void => {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.forgetTime();
    this.turnsOwed = 0;
    if (this.running.value) this.isHalted.value = true;
    this.running.value = false;
    this.glide.value = 1;
  };

  readonly step = (): void => {
    this.stop();
    this.isHalted.value = false;
    this.advance(1, true);
    this.requestFrame();
  };

  readonly skip = (): void => {
    this.stop();
    this.isHalted.value = false;
    this.game.advance(Number.POSITIVE_INFINITY);
  };

  /** Time spent in a hidden tab is not made up on return. */
  readonly forgetTime = (): void => {
    this.before = undefined;
  };

  /** Changes when a chart should be redrawn: only now and then while running, so as not to slow the race. */
  redrawKey(turn: number): string | number {
    return this.running.value ? `${Math.floor(performance.now() / REDRAW_MILLISECONDS)}` : turn;
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame((now) => batch(() => this.onFrame(now)));
  }

  private onFrame(now: number): void {
    const seconds = (now - (this.before ?? now)) / 1000;
    const turnsASecond = this.game.turnsASecond * this.speed;
    this.frame = undefined;
    this.before = now;
    const fast = turnsASecond > FAST;
    const glideSeconds = fast
      ? FAST_GLIDE_SECONDS
      : Math.min(LONGEST_GLIDE_SECONDS, 0.85 / turnsASecond);
    this.glide.value = Math.min(1, this.glide.value + seconds / glideSeconds);
    this.secondsSinceShown += seconds;
    if (this.running.value) this.turnsOwed += this.pace.turnsDue(seconds, turnsASecond);
    if (!fast || this.secondsSinceShown >= glideSeconds) this.advance(this.turnsOwed);
    if (this.running.value || this.glide.value < 1) this.requestFrame();
    else this.forgetTime();
  }

  private advance(turns: number, isStep = false): void {
    if (turns === 0 || this.game.isOver()) return;
    this.game.advance(turns, isStep);
    this.turnsOwed = 0;
    this.secondsSinceShown = 0;
    lessMotion ??= matchMedia("(prefers-reduced-motion: reduce)");
    this.glide.value = lessMotion.matches || !Number.isFinite(turns) ? 1 : 0;
    if (this.game.isOver()) this.running.value = false;
  }
}

/** A clock for a game that keeps its place: it comes back stopped at the turn where it was left. */
export function useKeptPlayback(
  game: Playable & { turn: ReadonlySignal<number> },
  link: Link,
  startsAtOnce = false,
): Playback {
  const shown = useMemo(() => turnsShown(link), [game]);
  useLayoutEffect(() => {
    if (shown > 0) game.advance(shown);
    return game.turn.subscribe((turn) => turn > 0 && setTurnsShown(link, turn));
  }, [game]);
  const playback = usePlayback(game, link.speed, shown === 0 || (shown < 0 && startsAtOnce));
  useLayoutEffect(() => {
    playback.isHalted.value = shown > 0 && !game.isOver();
  }, [playback]);
  return playback;
}

/** A clock for the game, which stops when its view goes away. */
export function usePlayback(game: Playable, speed = 1, startsAtOnce = false): Playback {
  const playback = useMemo(() => new Playback(game), [game]);
  useLayoutEffect(() => {
    playback.speed = speed;
  }, [playback, speed]);
  useLayoutEffect(() => {
    if (startsAtOnce) playback.start();
    document.addEventListener("visibilitychange", playback.forgetTime);
    return () => {
      document.removeEventListener("visibilitychange", playback.forgetTime);
      playback.stop();
    };
  }, [playback]);
  return playback;
}

/** How many turns of a game have been shown: 0 for one that is to start at once, -1 for one that waits. */
export function turnsShown(link: Link): number {
  return readStored(visit.turns(link).read(), -1);
}

export function setTurnsShown(link: Link, turns: number): void {
  visit.turns(link).write(writeStored(turns));
}
