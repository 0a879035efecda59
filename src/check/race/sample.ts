// Our own race, printed as a student's program might print it. It stays in English, as the brief is.
import { SPRINT } from "../../games/race/presets.ts";
import { Race } from "../../games/race/race.ts";
import { squaresByTick } from "../../lab/trace.ts";

/** Ten quick races, with a fault put in: one of the hare's ten draws sleeps, where it should slip. */
export function faultySample(): string {
  const weights: Record<string, number> = { Sleep: 3, "Small slip": 1 };
  const racers = SPRINT.racers.map(({ name, moves }) => ({
    name,
    moves: moves.map((move) => ({ ...move, weight: weights[move.name] ?? move.weight })),
  }));
  const rules = { ...SPRINT, racers };
  const races = Array.from({ length: 10 }, (_, number) => {
    const seed = `sample ${number}`;
    const winners = new Race(rules, seed).finish().winners.map((place) => racers[place]?.name);
    const tracks = [...squaresByTick(rules, seed)].slice(1).map(([tortoise = 1, hare = 1]) => {
      const track = Array<string>(rules.length).fill("-");
      track[tortoise - 1] = "T";
      track[hare - 1] = tortoise === hare ? "OUCH!!!" : "H";
      return track.join("");
    });
    return [
      "And they're off!",
      ...tracks,
      winners.length > 1 ? "It's a tie." : `${winners.join()} wins!`,
      "",
    ];
  });
  return races.flat().join("\n");
}
