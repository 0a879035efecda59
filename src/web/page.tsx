import { render } from "preact";
import { App } from "./app.tsx";
import { upgradeStorage } from "./class/upgrade.ts";
import { keepOwnSource } from "./parts/download.ts";
import { guardAgainstStrayTaps } from "./parts/taps.ts";
import { followAddress } from "./route.ts";
import "./styles/index.css";

export function startPage(): void {
  // In a browser that is too old, the "cannot-start" message is left on the page.
  if ("hasOwn" in Object && "findLast" in Array.prototype) {
    keepOwnSource();
    upgradeStorage();
    followAddress();
    render(<App />, document.getElementById("fair") ?? document.body);
    guardAgainstStrayTaps();
    document.getElementById("cannot-start")?.remove();
  }
}
