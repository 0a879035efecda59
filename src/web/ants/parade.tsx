import type { JSX } from "preact";
import { t } from "../../language/messages.ts";
import { Flower, Place, Sky } from "../art/scenery.tsx";
import { Ant, LittleAnt } from "../art/things.tsx";
import { FittedSvg, type Size } from "../parts/fitted-svg.tsx";

interface Props {
  /** How many ants march side by side. */
  abreast: number;
  line: number;
  marching: boolean;
}

export const LITTLE_ONE_STOPS = 3;
const RAIN_COMES = 4;
/** The scene is never more than this many times as wide as it is tall. */
const WIDEST_SCENE = 3.5;

export function Parade({ abreast, line, marching }: Props): JSX.Element {
  return (
    <div class={marching ? "scene parade marching" : "scene parade"}>
      <FittedSvg
        class="layer"
        label={t("Ants marching {abreast} by {abreast} to their hill", { abreast })}
      >
        {(size) => <Meadow {...size} />}
      </FittedSvg>
      <Ranks abreast={abreast} />
      <FittedSvg class="layer">
        {({ width, height }) => (
          <>
            <Place x={width} y={height} scale={height / 300}>
              <Hill />
            </Place>
            {line === LITTLE_ONE_STOPS && (
              <Place x={width * 0.3} y={height * 0.985} scale={height / 260}>
                <LittleAnt />
              </Place>
            )}
          </>
        )}
      </FittedSvg>
      {line >= RAIN_COMES && <div class="layer rain" />}
    </div>
  );
}

function Meadow({ width, height }: Size): JSX.Element {
  return (
    <>
      <Sky width={width} height={height * 0.8} />
      <path
        class="mountain"
        d={`M0 ${height}V${height * 0.3}q${width / 4} -24 ${width / 2} 0t${width / 2} 0V${height}z`}
      />
      <rect class="path" y={height * 0.37} width={width} height={height * 0.52} />
      {Array.from({ length: 18 }, (_, place) => (
        <Place
          key={place}
          x={((place * 0.618) % 1) * width}
          y={height * (place % 2 ? 0.99 : 0.365)}
          scale={height / 280}
        >
          <Flower place={place} />
        </Place>
      ))}
    </>
  );
}

function Hill(): JSX.Element {
  return (
    <g class="inked">
      <path d="M-112-22q14-120 62-196 26-26 70-16v222q-70 8-132-10z" fill="#b9834f" />
      <path d="M-104-30q-2-130 36-140 34 10 34 148-40 0-70-8z" fill="#4a2f20" />
      <path
        d="M-30-190h0M-14-150h0M-12-70h0M-46-200h0M-18-108h0"
        stroke="#8a5c33"
        stroke-width="7"
      />
    </g>
  );
}

/** Each group is `abreast` ants: a single rank while they fit the path, and then a block. */
function Ranks({ abreast }: { abreast: number }): JSX.Element {
  const deep = abreast <= 8 ? abreast : Math.ceil(Math.sqrt(abreast));
  // Everything here is in the ants' own units. The scene is `height` of them tall.
  const height = Math.max(260, deep * 110);
  const gap = (height * 0.46) / Math.max(deep, 2);
  const period = Math.ceil(abreast / deep) * 72 + 40 + deep * 16;
  const top = height * 0.67 - (gap * (deep - 1)) / 2;
  const groups = Math.ceil((WIDEST_SCENE * height) / period) + 1;
  // Sliding along by one group and starting again looks like an endless march.
  const slide = {
    "--slide": `${-100 / groups}%`,
    "--seconds": `${(7 * period) / height}s`,
    aspectRatio: (groups * period) / height,
  };
  return (
    <svg
      class="ranks"
      viewBox={`0 0 ${groups * period} ${height}`}
      style={slide}
      aria-hidden="true"
    >
      <defs>
        <g id="ant">
          <Ant />
        </g>
        <g id="group">
          {Array.from({ length: abreast }, (_, ant) => {
            const rank = Math.floor(ant / deep);
            const file = ant % deep;
            return (
              <use
                key={ant}
                href="#ant"
                x={rank * 72 + 40 + (deep - file) * 14}
                y={top + file * gap}
              />
            );
          })}
        </g>
      </defs>
      {Array.from({ length: groups }, (_, group) => (
        <use key={group} href="#group" x={group * period} />
      ))}
    </svg>
  );
}
