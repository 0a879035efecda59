import type { JSX } from "preact";
import type { Link } from "../../formats/links/links.ts";
import { t } from "../../language/messages.ts";
import { toLocal } from "../../language/numbers.ts";
import { SPEEDS } from "../../wording/pace.ts";
import type { Playback } from "../playback.ts";
import { amend, watchAgain } from "../route.ts";
import { visit } from "../visit/visit.ts";
import { useShortcuts } from "./shortcuts.ts";

interface Props {
  playback: Playback;
  over: boolean;
  /** The game, if it can be watched again. */
  link?: Link;
  /** Starts it again, for a view that must not be replaced to do so. */
  onAgain?: () => void;
}

export function PlaybackControls({ playback, over, link, onAgain }: Props): JSX.Element {
  const { start, stop, step, skip } = playback;
  const running = playback.running.value;
  const again = over ? (onAgain ?? (link && ((): void => watchAgain(link)))) : undefined;
  useShortcuts({ s: again ?? start, x: stop, n: step, f: skip, " ": running ? stop : start });
  return (
    <>
      <KeyButton
        name={again ? t("Watch again") : t("verb::Start")}
        shortcut="S"
        action={again ?? start}
        idle={!again && (running || over)}
        main
      />
      <KeyButton name={t("Stop")} shortcut="X" action={stop} idle={!running} main />
      <KeyButton name={t("verb::Step")} shortcut="N" action={step} idle={over} />
      <KeyButton name={t("Skip to the finish")} shortcut="F" action={skip} idle={over} />
    </>
  );
}

interface KeyButtonProps {
  name: string;
  shortcut: string;
  action: () => void;
  /** Has nothing to do just now. It is not disabled, since that would drop the keyboard's focus. */
  idle: boolean;
  main?: boolean;
}

function KeyButton({ name, shortcut, action, idle, main }: KeyButtonProps): JSX.Element {
  const on = visit.shortcuts.value;
  return (
    <button
      type="button"
      class={main ? "main" : ""}
      aria-disabled={idle}
      onClick={action}
      aria-label={name}
      aria-keyshortcuts={on ? shortcut : undefined}
    >
      {name} {on && <kbd>{shortcut}</kbd>}
    </button>
  );
}

export function SpeedControl({ link }: { link: Link }): JSX.Element {
  const speed = link.speed ?? 1;
  const speeds = [...new Set([...SPEEDS, speed, Number.POSITIVE_INFINITY])].sort((a, b) => a - b);
  return (
    <label class="select">
      {t("Speed")}
      <select
        value={String(speed)}
        onChange={(event) => amend({ ...link, speed: Number(event.currentTarget.value) })}
      >
        {speeds.map((each) => (
          <option key={each} value={String(each)}>
            {Number.isFinite(each) ? `${toLocal(String(each))}×` : t("speed::Instant")}
          </option>
        ))}
      </select>
    </label>
  );
}
