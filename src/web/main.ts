// The entry point. The page's workers run this same script, so that no code is in the file twice.
// So no module may touch the document while it loads.

import { serveJobs } from "./lab/worker.ts";
import { startPage } from "./page.tsx";

if (typeof document === "undefined") serveJobs();
else startPage();
