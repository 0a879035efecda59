// What the probe saw in one run of a program that opens a window. src/terminal/window/ has the probe itself.

/** What one run is to do. */
export interface ProbePlan {
  run: "race" | "buttons" | "keys";
  /** How many times faster than real time the clock should run, if it can. */
  speed: number;
  /** The fields that hold the racers' squares, if those are known. */
  racers?: string[];
  /** Whether a request to paint counts as movement, for a program in which no field changes. */
  paints?: boolean;
  pictures?: boolean;
  /** The field of a racer to keep at the start, so that the other wins. `starts` are both fields' values there. */
  held?: string;
  starts?: number[];
}

export type Probe = (plan: ProbePlan) => Promise<{ text: string; errors: string }>;

/** The fields that had changed, at a moment when the program asked to be painted. */
interface Sample {
  milliseconds: number;
  changes: Map<string, number>;
}

/** Anything else. `at` is how many samples came before it. */
interface Happening {
  kind: string;
  milliseconds: number;
  at: number;
  parts: string[];
}

export interface Report {
  samples: Sample[];
  events: Happening[];
  errors: string;
}

export function reportOf({ text, errors }: { text: string; errors: string }): Report {
  const report: Report = { samples: [], events: [], errors };
  // A run that was stopped may end in the middle of a line.
  for (const line of text.split(/\r?\n/).slice(0, -1)) {
    const [kind = "", time, ...parts] = line.split("\t");
    const milliseconds = Number(time);
    const pairs = parts
      .map((part) => part.split("="))
      .map(([name = "", value]) => [name, Number(value)] as const);
    if (kind === "sample") report.samples.push({ milliseconds, changes: new Map(pairs) });
    else report.events.push({ kind, milliseconds, at: report.samples.length, parts });
  }
  return report;
}

export function eventsOf({ events }: Report, kind: string, first?: string): Happening[] {
  return events.filter(
    (each) => each.kind === kind && (first === undefined || each.parts[0] === first),
  );
}

/** A field's value at every sample. It is NaN until the field is first seen. */
export function valuesOf({ samples }: Report, name: string): number[] {
  let latest = Number.NaN;
  return samples.map(({ changes }) => (latest = changes.get(name) ?? latest));
}

/** PNGs in base 64, in order. The program shares a process with the probe, so they are checked. */
export function picturesIn(report: Report): string[] {
  const byNumber = new Map(
    eventsOf(report, "picture").map(({ parts: [number, png = ""] }) => [number, png]),
  );
  return [...byNumber.values()]
    .filter((png) => /^iVBORw0KGgo[A-Za-z\d+/]+=*$/.test(png))
    .slice(0, 4);
}
