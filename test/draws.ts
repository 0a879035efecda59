import { vi } from "vitest";
import { Random } from "../src/chance/random.ts";

/** Makes the next draws these, whichever stream asks for them. */
export function scriptDraws(...draws) {
  vi.spyOn(Random.prototype, "below").mockImplementation((count) => {
    const draw = draws.shift();
    if (!(draw < count)) throw new Error(`The script has ${draw} for a draw from ${count}`);
    return draw;
  });
}
