import { type Remote, wrap } from "comlink";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Jobs } from "../../check/jobs.ts";
import LabWorker from "./worker.ts?worker&inline";

interface Thread {
  jobs: Remote<Jobs>;
  /** Stops whatever it is doing. Its answer then never comes. */
  stop(): void;
}

export function startWorker(): Thread {
  const worker = new LabWorker();
  return { jobs: wrap<Jobs>(worker), stop: () => worker.terminate() };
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
    ask(jobs)
      .then((value) => wanted && setAnswer({ key, value }))
      .finally(stop);
    return () => {
      wanted = false;
      stop();
    };
  }, [key]);
  return answer && answer.key === key ? answer.value : undefined;
}
