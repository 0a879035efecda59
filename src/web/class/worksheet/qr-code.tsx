import type { JSX } from "preact";
import { encode } from "uqr";
import { t } from "../../../language/messages.ts";

/** A longer address makes a code too fine for a phone to read from across a room. */
const LONGEST = 1200;

export function QrCode({ address }: { address: string }): JSX.Element {
  if (address.length > LONGEST)
    return <p class="hint">{t("These rules make too long a link for a QR code.")}</p>;
  const { data, size } = encode(address, { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t("This activity's link, as a QR code")}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#000" />
    </svg>
  );
}
