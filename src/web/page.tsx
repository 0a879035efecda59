// Starts the page.

import { render } from "preact";
import { App } from "./app.tsx";
import { upgradeStorage } from "./class/upgrade.ts";
import { keepOwnSource } from "./parts/download.ts";
import { guardAgainstStrayTaps } from "./parts/taps.ts";
import { followAddress } from "./route.ts";
import "./styles/index.css";

export function startPage(): void {
  // In an older browser the sentence that says so stays, whether it fails here or never gets here.
  if ("hasOwn" in Object && "findLast" in Array.prototype) {
    keepOwnSource();
    upgradeStorage();
    followAddress();
    render(<App />, document.getElementById("fair") ?? document.body);
    guardAgainstStrayTaps();
    document.getElementById("cannot-start")?.remove();
  }
}
