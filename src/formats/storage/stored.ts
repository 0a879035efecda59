// How the page stores what a visit remembers: {"v":1,"value":...}.
import { shapeFaults } from "../shape.ts";

const VERSION = 1;

export function writeStored(value: unknown): string {
  return JSON.stringify({ v: VERSION, value });
}

/** The usual value stands in for one that is missing, corrupt or from a newer version. */
export function readStored<T>(
  text: string | undefined,
  usual: T,
  isGood: (value: T) => boolean = () => true,
): T {
  try {
    const { v, value } = JSON.parse(text ?? "");
    return v === VERSION && value.constructor === usual?.constructor && isGood(value)
      ? value
      : usual;
  } catch {
    return usual;
  }
}

/** For a list or a record: whether every part has the shape of this example. */
export function allLike(example: unknown): (value: object) => boolean {
  return (value) =>
    Object.values(value).every((part) => shapeFaults(part, example, "").length === 0);
}
