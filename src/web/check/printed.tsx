// A program's own lines. They wrap, so that on a phone nothing that is marked is out of sight.

import type { ComponentChildren, JSX } from "preact";

export function Printed({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and the keyboard must be able to do that
    <section class="console own-lines" aria-label={label} tabIndex={0}>
      <pre>{children}</pre>
    </section>
  );
}

export function numbered(number: number): string {
  return `${String(number).padStart(4)}  `;
}
