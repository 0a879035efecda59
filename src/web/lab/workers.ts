import { type Remote, wrap } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jobs } from "./worker.ts";
import LabWorker from "./worker.ts?worker&inline";

export interface Hired {
  jobs: Remote<Jobs>;
  /** Stops whatever it is doing. Its answer then never comes. */
  dismiss(): void;
}

export function hireWorker(): Hired {
  const worker = new LabWorker();
  return { jobs: wrap<Jobs>(worker), dismiss: () => worker.terminate() };
}

/**
 * The answer to the question that `key` names, or undefined until it comes. An answer to an earlier
 * question is never given: its worker is dismissed, and each answer remembers its key.
 */
export function useCalculation<Answer extends Promise<unknown>>(
  key: string | undefined,
  ask: (jobs: Remote<Jobs>) => Answer,
): Awaited<Answer> | undefined {
  const [answer, setAnswer] = useState<{ key: string; value: Awaited<Answer> }>();
  useLayoutEffect(() => {
    if (key === undefined) return;
    const { jobs, dismiss } = hireWorker();
    let wanted = true;
    ask(jobs)
      .then((value) => wanted && setAnswer({ key, value: value as Awaited<Answer> }))
      .finally(dismiss);
    return () => {
      wanted = false;
      dismiss();
    };
  }, [key]);
  return answer && answer.key === key ? answer.value : undefined;
}
