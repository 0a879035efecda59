// `npm start`: installs and builds if anything has changed, then runs the command.
import { ensureBuilt, ensureInstalled } from "./tools.js";

ensureInstalled();
ensureBuilt();
// npm has moved to the project's folder, but the user's paths are relative to where they were.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/terminal/main.cjs", import.meta.url));
