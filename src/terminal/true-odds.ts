import type { Rules } from "../games/rules.ts";
import type { Parsed } from "../input/parsed.ts";
import { oddsOf } from "../lab/games.ts";
import type { Odds } from "../lab/report.ts";
import { FULL_BUDGET, QUICK_BUDGET, SMALL_ENOUGH } from "../odds/distribution.ts";

/** Most odds take a moment, and starting a thread for them would take longer. */
export async function trueOdds(rules: Rules): Promise<Parsed<Odds>> {
  const quick = oddsOf(rules, QUICK_BUDGET);
  if (quick.ok && isComplete(quick.value)) return quick;
  const { calculate } = await import("./threads.ts");
  return calculate(async (jobs) => jobs.oddsOf(rules, FULL_BUDGET));
}

function isComplete({ racers = [], unresolved = 0 }: Odds): boolean {
  return (
    unresolved < 10 * SMALL_ENOUGH &&
    !racers.some((racer) => "fraction" in racer && racer.fraction === null)
  );
}
