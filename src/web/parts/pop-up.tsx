// A card that cannot come under the finger that opened it, however often that finger taps:
// - it is shown above or below the button that was pressed, and never over it;
// - it is fixed to the window, so no scrolling or change of layout can move it.
// Open it only from that press. If a view came back with its card open, the card could be anywhere.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { CloseButton } from "./close-button.tsx";

/** Where things were in the window at a press: the button, and the part of the page around it. */
export interface Press {
  button: DOMRect;
  group: DOMRect;
}

/** A strip right across the window, in pixels from its top. */
interface Room {
  side: "above" | "below";
  top: number;
  height: number;
}

function roomsAround({ top, bottom }: DOMRect): [Room, Room] {
  return [
    { side: "above", top: 0, height: top },
    { side: "below", top: bottom, height: innerHeight - bottom },
  ];
}

/** The whole group stays in sight if there is room. If the card fits nowhere, it scrolls inside. */
function roomFor(needed: number, { button, group }: Press): Room {
  const [above, below] = roomsAround(button);
  const fitting = [...roomsAround(group), above, below].find(({ height }) => height >= needed);
  return fitting ?? (above.height > below.height ? above : below);
}

function place(frame: HTMLElement, press: Press): void {
  const { left, width } = press.group;
  // The window gets narrower if a phone is turned upright.
  const fitted = `min(${width}px, 100% - ${left}px)`;
  Object.assign(frame.style, { left: `${left}px`, width: fitted, height: "auto" });
  const { side, top, height } = roomFor(frame.offsetHeight, press);
  Object.assign(frame.style, { top: `${top}px`, height: `${height}px` });
  frame.dataset.side = side;
}

interface Props {
  press: Press;
  title: string;
  class: string;
  onClose(): void;
  children: ComponentChildren;
}

export function PopUp({ press, title, class: name, onClose, children }: Props): JSX.Element {
  const heading = useId();
  const frame = useRef<HTMLDivElement>(null);
  const card = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (frame.current) place(frame.current, press);
    card.current?.focus({ preventScroll: true });
  }, [press]);
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === "Escape") onClose();
    // A digit goes to the field. Focusing that from the start would raise a phone's keyboard.
    else if (/^\d$/.test(key)) card.current?.querySelector("input")?.focus();
  }
  return (
    <div class="pop-up" ref={frame}>
      <fieldset
        class={`card ${name}`}
        ref={card}
        tabIndex={-1}
        aria-labelledby={heading}
        onKeyDown={onKeyDown}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <CloseButton onClick={onClose} />
      </fieldset>
    </div>
  );
}
