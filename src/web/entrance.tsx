import type { JSX } from "preact";
import { STALL_NAMES } from "../formats/links/links.ts";
import { t, worded } from "../language/messages.ts";
import { Bunting } from "./art/bunting.tsx";
import { coatOf } from "./art/palette.ts";
import { Flower, Pine, Place, Sky } from "./art/scenery.tsx";
import { Activities } from "./class/activities.tsx";
import { CheckLink } from "./parts/check-link.tsx";
import { FittedSvg, type Size } from "./parts/fitted-svg.tsx";
import { hrefBackTo } from "./route.ts";
import { STALLS } from "./stalls.tsx";

export function Entrance(): JSX.Element {
  return (
    <>
      <div class="scene entrance">
        <FittedSvg class="layer">{(size) => <Fairground {...size} />}</FittedSvg>
        <div class="sign">
          <h1 tabIndex={-1}>{t("Snail Fair")}</h1>
          <p>{t("Five games to play, and the true odds behind them")}</p>
        </div>
        <ul class="booths">
          {STALL_NAMES.map((stall, index) => (
            <li key={stall} style={{ "--canvas": coatOf([0, 4, 5, 1, 3][index] ?? 0) }}>
              <a href={hrefBackTo({ stall })}>
                <span class="canopy" />
                <svg viewBox="0 -104 200 106" aria-hidden="true">
                  {STALLS[stall].picture}
                </svg>
                <span class="counter">
                  <b>{worded(STALLS[stall].title)}</b> <span>{worded(STALLS[stall].blurb)}</span>
                </span>
              </a>
            </li>
          ))}
        </ul>
      </div>
      <Activities />
      <CheckLink link={{ stall: "race" }} />
    </>
  );
}

function Fairground({ width, height }: Size): JSX.Element {
  const horizon = Math.min(height * 0.5, width * 0.55);
  const scale = Math.max(0.5, width / 1250);
  return (
    <>
      <Sky width={width} height={horizon * 1.5} />
      <path
        class="far-hills"
        d={`M0 ${height}V${horizon * 0.9}q${width * 0.15} ${-horizon * 0.35} ${width * 0.35} 0t${width * 0.35} ${-horizon * 0.1}t${width * 0.3} 0V${height}z`}
      />
      <Place x={width * 0.14} y={horizon * 1.02} scale={scale}>
        <BigWheel />
      </Place>
      <path
        class="mountain"
        d={`M0 ${height}V${horizon}q${width / 2} ${-horizon * 0.16} ${width} 0V${height}z`}
      />
      {[0.02, 0.28, 0.76, 0.8, 0.87, 0.97].map((across, index) => (
        <Place
          key={across}
          x={across * width}
          y={horizon}
          scale={scale * (1.3 + (index % 3) * 0.25)}
        >
          <Pine />
        </Place>
      ))}
      {Array.from({ length: 30 }, (_, place) => (
        <Place
          key={place}
          x={((place * 0.618) % 1) * width}
          y={height - 2 - (place % 3) * 6}
          scale={1.2}
        >
          <Flower place={place} />
        </Place>
      ))}
      <Bunting width={width} />
    </>
  );
}

function BigWheel(): JSX.Element {
  const seats = Array.from({ length: 8 }, (_, seat) => {
    const angle = ((seat + 0.5) * Math.PI) / 4;
    return { x: 78 * Math.cos(angle), y: 78 * Math.sin(angle) - 118 };
  });
  return (
    <g class="inked">
      <path
        class="pole"
        d={`M-42 0L0-118 42 0${seats.map(({ x, y }) => `M0-118L${x} ${y}`).join("")}`}
        fill="none"
      />
      <circle class="pole" cy="-118" r="78" fill="none" stroke-width="4" />
      <circle cy="-118" r="9" fill={coatOf(2)} />
      {seats.map(({ x, y }, seat) => (
        <path key={seat} d={`M${x - 14} ${y + 2}h28q0 20-14 20t-14-20z`} fill={coatOf(seat)} />
      ))}
    </g>
  );
}
