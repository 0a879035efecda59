import { type Signal, signal } from "@preact/signals";
import { createBirpc } from "birpc";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jobs, Work } from "../../check/jobs.ts";
import { language } from "../../language/language.ts";
import { msg, t } from "../../language/messages.ts";

let ownScript: string | undefined;

export interface Thread {
  jobs: Jobs;
  /** Stops whatever it is doing. Its answer then never comes. */
  stop(): void;
}

export const workersFail: Signal<boolean> = signal(false);
export const NO_WORKERS = msg(
  "This browser will not do work in the background, so trials, odds and checks cannot run. The games still play. Try another browser.",
);

/** Whether the latest calculation ended in an error, as when memory runs out. */
const jobFails = signal(false);

/** What to say while an answer is awaited. */
export function waiting(text = t("Calculating...")): string {
  return workersFail.value || jobFails.value ? t("It cannot be worked out in this browser.") : text;
}

/** With no worker, no answer ever comes. */
function jobsOf(worker: Worker | undefined): Jobs {
  return createBirpc<Work>(
    {},
    {
      post: (data) => worker?.postMessage(data),
      on: (hear) => worker?.addEventListener("message", ({ data }) => hear(data)),
      timeout: -1,
    },
  );
}

export function startWorker(): Thread {
  const fail = (): void => {
    workersFail.value = true;
  };
  try {
    // Its name tells the worker which language to speak.
    ownScript ??= URL.createObjectURL(
      new Blob([document.scripts[0]?.text ?? ""], { type: "text/javascript" }),
    );
    const worker = new Worker(ownScript, { name: language() });
    worker.addEventListener("error", fail);
    return { jobs: jobsOf(worker), stop: () => worker.terminate() };
  } catch {
    fail();
    return { jobs: jobsOf(undefined), stop: () => {} };
  }
}

/**
 * The answer to the question that `key` names, or undefined until it comes. An answer to an earlier
 * question is never given: its worker is stopped, and each answer remembers its key.
 */
export function useCalculation<Answer>(
  key: string | object | undefined,
  ask: (jobs: Jobs) => Promise<Answer>,
): Answer | undefined {
  const [answer, setAnswer] = useState<{ key: string | object; value: Answer }>();
  useLayoutEffect(() => {
    if (key === undefined) return;
    const { jobs, stop } = startWorker();
    let wanted = true;
    jobFails.value = false;
    ask(jobs)
      .then((value) => wanted && setAnswer({ key, value }))
      .catch((error) => {
        jobFails.value = wanted;
        console.error(error);
      })
      .finally(stop);
    return () => {
      wanted = false;
      stop();
    };
  }, [key]);
  return answer && answer.key === key ? answer.value : undefined;
}
