import type { JSX } from "preact";
import { coatOf } from "./palette.ts";

const SWAG = 200;

/** A string of flags across the top of a scene. */
export function Bunting({ width }: { width: number }): JSX.Element {
  const swags = Math.ceil(width / SWAG);
  const flags = Array.from({ length: swags * 6 }, (_, flag) => {
    const along = ((flag % 6) + 0.5) / 6;
    const at = `translate(${((flag + 0.5) * SWAG) / 6} ${56 * along * (1 - along)}) rotate(${16 - 32 * along})`;
    return <path key={flag} transform={at} d="M-11 0h22l-11 22z" fill={coatOf(flag % 5)} />;
  });
  return (
    <g class="inked" stroke-width="1.5">
      <path class="pole" d={`M0 0${`q${SWAG / 2} 28 ${SWAG} 0`.repeat(swags)}`} fill="none" />
      {flags}
    </g>
  );
}
