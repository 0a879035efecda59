import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

interface Props {
  class: string;
  children: (size: Size) => ComponentChildren;
}

/** A box whose style gives it its size, and whose contents are told that size in pixels. */
export function Measured({ class: name, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={`measured ${name}`}>
      {size && size.width > 0 && children(size)}
    </div>
  );
}

/** A drawing in real pixels, so nothing is stretched. Without a label it is decoration. */
export function FittedSvg({
  class: name,
  label,
  children,
}: Props & { label?: string }): JSX.Element {
  return (
    <Measured class={name}>
      {(size) => (
        <svg class="layer" {...size} role="img" aria-label={label} aria-hidden={!label}>
          {children(size)}
        </svg>
      )}
    </Measured>
  );
}
