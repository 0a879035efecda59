// Gets this machine ready to build and run students' programs, in the way that the flags ask.

import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { t, worded } from "../../language/messages.ts";
import { MARK_TIMEOUT_SECONDS } from "../command-line/tool-flags.ts";
import { Refusal, required, systemRefusal } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { findClock } from "../running/clock.ts";
import type { Recipe } from "./recipes.ts";
import { type Confine, findSandbox } from "./sandbox.ts";
import { findUser, unconfined } from "./unconfined.ts";
import type { Workshop } from "./workshop.ts";

async function confinement(
  { unconfined: isFree, user }: Flags,
  secrets: string[],
): Promise<Confine> {
  if (isFree)
    return unconfined(user === undefined ? undefined : required(findUser(user), "--user"));
  if (user !== undefined)
    // Translators: flags are typed as they are.
    throw new Refusal(t("--user is for --unconfined. The sandbox never runs a program as root."));
  const sandbox = await findSandbox([
    ...new Set([...secrets, process.cwd(), homedir(), realPathOf(tmpdir())]),
  ]);
  if (sandbox.ok) return sandbox.value;
  throw new Refusal(
    `${worded(sandbox.reason)}\n${t("Or give --unconfined, which runs the students' programs with all your own rights.")}`,
  );
}

/** `secrets` are the folders that no program may see. */
export async function openWorkshop(flags: Flags, secrets: string[]): Promise<Workshop> {
  const confine = await confinement(flags, secrets.map(realPathOf));
  const tools = new Map<Recipe, (string | undefined)[]>();
  return {
    confine,
    clock: findClock(),
    seconds: { ...MARK_TIMEOUT_SECONDS, given: flags.timeout },
    scratch: scratchFolder(flags.user !== undefined),
    toolsFor: (recipe) => tools.get(recipe) ?? tools.set(recipe, recipe.tools()).get(recipe) ?? [],
  };
}

/** A temporary folder. With `isShared`, other users may enter it, but not list what is in it. */
function scratchFolder(isShared: boolean): string {
  try {
    const scratch = mkdtempSync(join(tmpdir(), "snailfair-"));
    process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
    if (isShared) chmodSync(scratch, 0o711);
    return scratch;
  } catch (error) {
    throw systemRefusal(error, tmpdir());
  }
}

/** For a path that may not exist yet. */
export function realPathOf(path: string): string {
  const whole = resolve(path);
  return existsSync(whole)
    ? realpathSync(whole)
    : join(realPathOf(dirname(whole)), basename(whole));
}
