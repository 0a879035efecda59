import type { ComponentChildren, JSX, Ref } from "preact";

interface Props {
  label: string;
  kind: string;
  box?: Ref<HTMLElement>;
  children: ComponentChildren;
}

/** A box that scrolls by itself. */
export function Scrolling({ label, kind, box, children }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what has the focus
    <section class={kind} ref={box} tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}
