// Starts the review page, which `snailfair review` serves. It is no part of the fair's page.

import { render } from "preact";
import { startLanguage } from "../language.ts";
import { guardAgainstStrayTaps } from "../parts/taps.ts";
import { App } from "./app.tsx";
import { keepUpToDate } from "./state.ts";
import "./styles/index.css";

startLanguage();
keepUpToDate();
render(<App />, document.getElementById("fair") ?? document.body);
guardAgainstStrayTaps();
