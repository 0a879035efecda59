import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

interface Props {
  class: string;
  /** What the picture shows. Without this it is decoration. */
  label?: string;
  children: (size: Size) => ComponentChildren;
}

/** A drawing in real pixels that fills the box its style gives it, so nothing is stretched. */
export function FittedSvg({ class: name, label, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class={`fitted ${name}`}>
      <svg role="img" aria-label={label} aria-hidden={!label}>
        {size && size.width > 0 && children(size)}
      </svg>
    </div>
  );
}
