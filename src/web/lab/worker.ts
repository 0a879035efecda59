// What the page's script does when it runs as a worker.

import { CATALOGUES } from "virtual:catalogues";

import { offerJobs } from "../../check/jobs.ts";
import { setLanguage } from "../../language/language.ts";

export function serveJobs(): void {
  // A worker is named after the language that it is to answer in.
  setLanguage(self.name, CATALOGUES[self.name]);
  offerJobs({
    post: (data) => postMessage(data),
    on: (hear) => addEventListener("message", ({ data }) => hear(data)),
  });
}
