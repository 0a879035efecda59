// Checks rules that a program made, which may be of any shape at all.
import { quote } from "../input/plain-text.ts";

/** What a value is, for a message: "70" and 70 must not look alike. */
export function shown(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Names each number, list and object that is not as it is in a good example. Names may be left out. */
export function shapeFaults(value: unknown, example: unknown, path: string): string[] {
  const wrong = (kind: string): string[] => [`${path} must be ${kind}, not ${shown(value)}.`];
  if (typeof example === "number") return typeof value === "number" ? [] : wrong("a number");
  if (typeof example !== "object" || example === null) return [];
  if (Array.isArray(example)) {
    if (!Array.isArray(value)) return wrong("a list");
    return Array.from(value).flatMap((item, place) =>
      shapeFaults(item, example[0], `${path}[${place}]`),
    );
  }
  if (typeof value !== "object" || value === null) return wrong("an object");
  return Object.entries(example).flatMap(([key, part]) =>
    shapeFaults(Reflect.get(value, key), part, `${path}.${key}`),
  );
}
