// Calls the command that serves this page.

import { language } from "../../language/language.ts";
import { t } from "../../language/messages.ts";
import type { ReviewCalls } from "../../marking/review.ts";

/** The command cannot be reached. */
export class Stopped extends Error {}

/** Every address starts with the secret. */
export function addressOf(path: string): string {
  return `/${location.pathname.split("/")[1]}/${path}`;
}

/** It throws an Error whose message is for the user. */
export async function call<Name extends keyof ReviewCalls>(
  name: Name,
  ...given: Parameters<ReviewCalls[Name]>
): Promise<Awaited<ReturnType<ReviewCalls[Name]>>> {
  const body = JSON.stringify({ lang: language(), given });
  const response = await fetch(addressOf(name), { method: "POST", body }).catch(() => undefined);
  // A review that was started again on the same port has a new secret.
  if (!response || response.status === 403)
    throw new Stopped(
      t(
        "The review has been stopped, so nothing more can be saved. Start it again in the terminal, and use its new address.",
      ),
    );
  if (!response.ok) throw new Error(await response.text());
  const { value, refusal } = await response.json();
  if (refusal !== undefined) throw new Error(refusal);
  return value;
}
