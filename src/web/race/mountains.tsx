// The whole course: two mountains with their summits at a quarter and three quarters of the way
// across, and half as high as the picture.

import type { JSX } from "preact";
import { across, heightAt } from "../../games/race/course.ts";
import { t } from "../../language/messages.ts";
import { itemAt, reversed } from "../../lists.ts";
import { Flag, Flower, Pail, Pine, Place, Sky } from "../art/scenery.tsx";
import { FittedSvg, Measured, type Size } from "../parts/fitted-svg.tsx";
import { FigureArt, figuresAt } from "./figures.tsx";
import { NameTags } from "./name-tags.tsx";
import type { ShowProps } from "./show.ts";

/** A margin round the course keeps the racers in the picture at its corners. */
function layOut({ width, height }: Size): {
  scale: number;
  point(across: number): [number, number];
} {
  const scale = Math.max(0.34, Math.min(width / 1800, height / 620));
  const side = 135 * scale;
  const foot = 30 * scale;
  return {
    scale,
    point: (across) => [
      side + across * (width - 2 * side),
      (height - foot) * (1 - heightAt(across) / 2),
    ],
  };
}

/** The scenery is a picture of its own, so that it is not drawn again for every frame. */
export function Mountains({ show, playback }: ShowProps): JSX.Element {
  return (
    <div class="mountains">
      <FittedSvg
        class="layer"
        label={t("Two mountains. The race starts at the bottom left and goes over both.")}
      >
        {(size) => <Scenery size={size} finishesRight={show.rules.laps % 2 === 1} />}
      </FittedSvg>
      <Measured class="layer">
        {(size) => <Racers size={size} show={show} playback={playback} />}
      </Measured>
    </div>
  );
}

function Scenery({ size, finishesRight }: { size: Size; finishesRight: boolean }): JSX.Element {
  const { point, scale } = layOut(size);
  const { width, height } = size;
  const ridge = [0, 0.25, 0.5, 0.75, 1].map(point).join(" ");
  const [, ground] = point(0);
  const inside = (across: number, share: number): { x: number; y: number } => {
    const [x, y] = point(across);
    return { x, y: ground + (y - ground) * share };
  };
  return (
    <>
      <Sky {...size} />
      <path
        class="far-hills"
        d={`M0 ${height}V${height * 0.7}Q${width * 0.1} ${height * 0.55} ${width * 0.25} ${height * 0.75}Q${width * 0.5} ${height * 0.52} ${width * 0.75} ${height * 0.75}Q${width * 0.9} ${height * 0.57} ${width} ${height * 0.68}V${height}z`}
      />
      <polygon class="mountain" points={ridge} />
      {[0.25, 0.75].map((summit) => {
        const snow = [
          [-0.035, 0.74],
          [-0.015, 0.8],
          [0.004, 0.7],
          [0.024, 0.82],
          [0.04, 0.83],
        ].map(([offset = 0, share = 0]) => {
          return [point(summit + offset)[0], ground * (1 - share / 2)];
        });
        const shade = [point(summit), point(summit + 0.25), [point(summit + 0.06)[0], ground]];
        const cap = [point(summit), point(summit - 0.055), ...snow, point(summit + 0.055)];
        return (
          <g key={summit}>
            <polygon class="shade" points={shade.join(" ")} />
            <polygon class="snow" points={cap.join(" ")} />
          </g>
        );
      })}
      <rect class="meadow" y={ground} width={width} height={height - ground} />
      <polyline class="trail" points={ridge} stroke-width={9 * scale} />
      {TREES.map(([across, share]) => (
        <Place key={across} {...inside(across, share)} scale={scale * 1.25}>
          <Pine />
        </Place>
      ))}
      {Array.from({ length: 22 }, (_, place) => (
        <Place
          key={place}
          x={((place * 0.618 + 0.03) % 1) * width}
          y={height - 3 * scale}
          scale={scale * 1.2}
        >
          <Flower place={place} />
        </Place>
      ))}
      {[0.25, 0.75].map((summit) => (
        <Place key={summit} {...inside(summit, 1)} scale={scale * 0.8}>
          <Flag />
        </Place>
      ))}
      <Place {...inside(finishesRight ? 1 : 0, 0)} scale={scale * 1.7}>
        <Flag chequered />
      </Place>
      <Place
        x={finishesRight ? width - 50 * scale : 42 * scale}
        y={ground + 4 * scale}
        scale={scale}
      >
        <Pail />
      </Place>
    </>
  );
}

/** How far across each pine stands, and how far up its mountain. */
const TREES: [number, number][] = [
  [0.13, 0.1],
  [0.165, 0.3],
  [0.2, 0.06],
  [0.26, 0.3],
  [0.3, 0.12],
  [0.335, 0.2],
  [0.39, 0.05],
  [0.62, 0.06],
  [0.67, 0.28],
  [0.7, 0.08],
  [0.76, 0.34],
  [0.8, 0.1],
  [0.86, 0.12],
];

function Racers({ size, show, playback }: ShowProps & { size: Size }): JSX.Element {
  const { point, scale } = layOut(size);
  const { rules, moment } = show;
  const figures = figuresAt(rules, moment.value, playback.glide.value);
  return (
    <>
      {reversed(figures).map((figure) => {
        const at = across(figure.square, rules.length);
        // The lean is taken across the animal's length, so it tips smoothly over a summit.
        const [x, y] = point(at);
        const [x1, y1] = point(Math.max(0, at - 0.012));
        const [x2, y2] = point(Math.min(1, at + 0.012));
        const lean = at % 1 === 0 ? 0 : (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
        // Racers keep to different sides of the trail, so that one does not hide another.
        const nearer = itemAt([16, -5, -26], figure.place % 3) * scale;
        return (
          <FigureArt
            key={figure.place}
            figure={figure}
            x={x}
            y={y + nearer}
            lean={lean}
            scale={scale}
          />
        );
      })}
      {figures.length > 2 && (
        <NameTags
          figures={figures}
          size={size}
          scale={scale}
          pointOf={(square) => point(across(square, rules.length))}
        />
      )}
    </>
  );
}
