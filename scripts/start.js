// `npm start`: installs and builds if anything has changed, then runs the command.
import { ensureBuilt, ensureInstalled } from "./tools.js";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Snail Fair needs Node 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(2);
}

ensureInstalled();
ensureBuilt();
// npm has moved to the project's folder, but the user's paths are relative to where they were.
process.chdir(process.env.INIT_CWD ?? ".");
await import(new URL("../dist/terminal/main.cjs", import.meta.url));
