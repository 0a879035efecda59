// Whose work each name in a download is. The layout is chosen once, from all the names together.

import { type Message, msg, verbatim } from "../language/messages.ts";
import { best } from "../lists.ts";
import { keyOf, type Person } from "./records.ts";

interface Owner extends Person {
  /** The student's own name for the file. It is missing for a folder, or a receipt. */
  file?: string;
  late: boolean;
  /** Later attempts sort later. */
  attempt: string;
  returnAs?: string;
}

type Parts = Partial<Record<"name" | "id" | "file" | "late" | "attempt" | "fileId", string>>;

export interface Layout {
  title: Message;
  pattern: RegExp;
  /** A file that the system adds, which is nobody's. */
  extra?: string;
  /** The name in a zip under which the system takes feedback back. */
  returnAs?(parts: Parts): string | undefined;
  /** Mends what the pattern alone cannot tell. `known` are those who have been marked before. */
  settle?(all: Parts[], known: readonly Person[]): Parts[];
  /** For a pattern that people's own names for files may fit by accident. */
  isCredible?(owners: Owner[], known: readonly Person[]): boolean;
}

const LATE = "(?<late>(?:LATE|late)_)?";
const FILE_OR_TEXT = "(?:(?<fileId>\\d+)_(?<file>.+)|(?:text|link)\\.html)";
const MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

const LAYOUTS: Layout[] = [
  {
    title: verbatim("Moodle"),
    pattern: /^(?<name>.+)_(?<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?<file>.*)$/,
    returnAs: ({ name, id }) => `${name}_${id}_assignsubmission_file/feedback.html`,
  },
  {
    title: verbatim("Blackboard"),
    // The word before the time is "attempt", in the instructor's language.
    pattern: /^(?<name>.+?)_[^_]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$/,
    settle: withUsernames,
  },
  {
    title: verbatim("Brightspace"),
    pattern:
      /^(?<id>\d+)-\d+ - (?<name>.+?) - (?<attempt>[A-Z][a-z]{2})[a-z]* (?<time>\d+, \d{4} \d{3,4} [AP]M)(?: - (?<file>.+))?$/,
    extra: "index.html",
  },
  {
    title: msg("Canvas, with no names"),
    pattern: new RegExp(`^${LATE}(?<name>anon_(?<id>[A-Za-z\\d]+))_${FILE_OR_TEXT}$`),
  },
  {
    title: msg("a Canvas quiz"),
    pattern: /^(?<name>.+?)_?(?<id>\d+)_question_\d+_\d+_(?<file>.+)$/,
  },
  {
    title: verbatim("Canvas"),
    pattern: new RegExp(`^(?<name>.+?)_${LATE}(?<id>\\d+)_${FILE_OR_TEXT}$`),
    // Canvas goes by the first two parts that are numbers, so the name must be one part.
    returnAs: ({ name = "", id, fileId }) =>
      fileId && `${name.replaceAll("_", "")}_${id}_${fileId}_feedback.html`,
    settle: withGroupNumbers,
    isCredible: isCanvasClass,
  },
];

export interface Download {
  /** Missing for a plain folder. */
  layout?: Layout;
  /** By the name at the top of the download. */
  owners: Map<string, Owner>;
  /** If most names fit a layout but not all, the first name that does not. */
  misfit?: { name: string; layout: Layout };
}

/** With `isOne`, the names are known to be one student's. */
export function downloadOf(
  names: readonly string[],
  known: readonly Person[] = [],
  isOne = false,
): Download {
  const fits = LAYOUTS.map((layout) => ({
    layout,
    own: names.filter((name) => layout.pattern.test(name)),
  }));
  const { layout, own = [] } = best(fits, (each) => each.own.length) ?? {};
  const plain = { owners: new Map() };
  if (!layout || own.length === 0) return plain;
  const misfit = names.find((name) => name !== layout.extra && !layout.pattern.test(name));
  if (misfit)
    return own.length > names.length / 2 ? { ...plain, misfit: { name: misfit, layout } } : plain;
  const parts = own.map((name) => partsOf(name, layout));
  const owners = (layout.settle?.(parts, known) ?? parts).map((each) => ({
    student: each.name ?? "",
    id: each.id ?? "",
    file: each.file || undefined,
    late: each.late !== undefined,
    attempt: each.attempt ?? "",
    returnAs: layout.returnAs?.(each),
  }));
  if (!isOne && layout.isCredible?.(owners, known) === false) return plain;
  return { layout, owners: new Map(owners.map((owner, at) => [own[at] ?? "", owner])) };
}

function partsOf(name: string, { pattern }: Layout): Parts {
  const { time, ...parts }: Parts & { time?: string } = pattern.exec(name)?.groups ?? {};
  return time ? { ...parts, attempt: sortable(parts.attempt ?? "", time) } : parts;
}

/** "Dec" and "5, 2024 1149 AM", as text that sorts by time. */
function sortable(month: string, time: string): string {
  const [day = 0, year = 0, clock = 0] = (time.match(/\d+/g) ?? []).map(Number);
  const hour = (clock % 1200) + (time.endsWith("PM") ? 1200 : 0);
  return [year, MONTHS.indexOf(month), day, hour].map((part) => `${part}`.padStart(4, "0")).join();
}

/** Blackboard puts the assignment's title before each username, and either may hold an underscore. */
function withUsernames(all: Parts[], known: readonly Person[]): Parts[] {
  const names = all.map(({ name = "" }) => name);
  let title = (names[0] ?? "").replace(/[^_]*$/, "");
  while (!names.every((name) => name.startsWith(title))) title = title.replace(/[^_]*_$/, "");
  return all.map(({ name = "", ...parts }) => {
    // With one late student there is nobody to compare with, but they may have been marked before.
    const endings = [
      name.slice(title.length),
      ...known.map(({ id }) => id).filter((id) => name.endsWith(`_${id}`)),
    ];
    const username = best(endings, ({ length }) => length);
    return { ...parts, name: username, id: username };
  });
}

/** In "team_2_4567_89012_Race.java" the 2 is part of the name: a file's id is larger than its owner's. */
function withGroupNumbers(all: Parts[]): Parts[] {
  const shifted = ({ name, id = "", fileId, file = "", late }: Parts): Parts | undefined => {
    const [, next, rest] = /^(\d+)_(.+)$/.exec(file) ?? [];
    return !late && id.length <= 3 && Number(next) > Number(fileId)
      ? { name: `${name}_${id}`, id: fileId, fileId: next, file: rest }
      : undefined;
  };
  const people = new Set(
    all.filter((each) => !shifted(each)).map(({ name, id }) => `${name}/${id}`),
  );
  return all.map((each) =>
    people.has(`${each.name}/${each.id}`) ? each : (shifted(each) ?? each),
  );
}

/** "lab_3_1001_ann.py" and "lab_3_1002_bob.py" fit Canvas's pattern, as two files from someone called lab. */
function isCanvasClass(owners: Owner[], known: readonly Person[]): boolean {
  const people = new Set(owners.map(keyOf));
  if (new Set(owners.map(({ id }) => id)).size < people.size) return false;
  return (
    people.size > 1 ||
    owners.length === 1 ||
    owners.some(({ late }) => late) ||
    known.some((each) => people.has(keyOf(each)))
  );
}
