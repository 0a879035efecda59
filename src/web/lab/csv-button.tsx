import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { CSV_HEADER } from "../../lab/batch.ts";
import { t } from "../../language/messages.ts";
import { downloadCsv } from "../parts/download.ts";
import type { GameLink } from "../route.ts";
import { useCalculation } from "./workers.ts";

/** About as many rows as a spreadsheet can open. The command line has no such limit. */
const MOST_ROWS = 1_000_000;
const ROWS_AT_A_TIME = 10_000;

/** Trials are not kept, since each can be had again from the seed: so they are run once more. */
export function CsvButton({
  link: { rules, seed },
  trials,
}: {
  link: GameLink;
  trials: number;
}): JSX.Element {
  const [request, setRequest] = useState<{ key: string; rows: number }>();
  const parts = useCalculation(request?.key, async (jobs) => {
    const blobs = [new Blob([CSV_HEADER])];
    const rows = request?.rows ?? 0;
    for (let first = 1; first <= rows; first += ROWS_AT_A_TIME) {
      const count = Math.min(ROWS_AT_A_TIME, rows + 1 - first);
      blobs.push(new Blob([(await jobs.runBatch({ rules, seed, first, count, csv: true })).csv]));
    }
    return blobs;
  });
  useEffect(() => {
    if (!parts) return;
    downloadCsv(`${rules.game}-trials.csv`, parts);
    setRequest(undefined);
  }, [parts]);
  const toggle = (): void =>
    setRequest(
      request ? undefined : { key: `${performance.now()}`, rows: Math.min(trials, MOST_ROWS) },
    );
  const name =
    trials > MOST_ROWS
      ? t("Download the first {count, number} trials as CSV", { count: MOST_ROWS })
      : t("Download the trials as CSV");
  return (
    <button type="button" onClick={toggle}>
      {request ? t("Preparing... press to cancel") : name}
    </button>
  );
}
