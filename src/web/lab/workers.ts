import { type Signal, signal } from "@preact/signals";
import { type Remote, wrap } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jobs } from "../../check/jobs.ts";
import { language } from "../../language/language.ts";
import { msg, t } from "../../language/messages.ts";

const OWN_SCRIPT = URL.createObjectURL(
  new Blob([document.scripts[0]?.text ?? ""], { type: "text/javascript" }),
);

export interface Thread {
  jobs: Remote<Jobs>;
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

export function startWorker(): Thread {
  const fail = (): void => {
    workersFail.value = true;
  };
  try {
    // Its name tells the worker which language to speak.
    const worker = new Worker(OWN_SCRIPT, { name: language() });
    worker.addEventListener("error", fail);
    return { jobs: wrap<Jobs>(worker), stop: () => worker.terminate() };
  } catch {
    fail();
    // A port with no listener, so that jobs are accepted and never answered.
    const { port1 } = new MessageChannel();
    return { jobs: wrap<Jobs>(port1), stop: () => port1.close() };
  }
}

/**
 * The answer to the question that `key` names, or undefined until it comes. An answer to an earlier
 * question is never given: its worker is stopped, and each answer remembers its key.
 */
export function useCalculation<Answer>(
  key: string | object | undefined,
  ask: (jobs: Remote<Jobs>) => Promise<Answer>,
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
