// The entry point of the page.
import { render } from "preact";
import { App } from "./app.tsx";
import { followAddress } from "./route.ts";
import "./styles/index.css";

followAddress();
render(<App />, document.getElementById("fair") ?? document.body);
