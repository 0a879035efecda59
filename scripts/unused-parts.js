// A Vite plugin for the command. Commander loads Node's child_process, which slows every start, only
// to run a subcommand that is another program. None of ours is.

const [FILE, PART] = ["commander/lib/command.js", "require('node:child_process')"];

export const unusedParts = {
  name: "unused-parts",
  transform(code, id) {
    if (!id.endsWith(FILE)) return;
    if (!code.includes(PART)) throw new Error(`${FILE} has changed. Mend scripts/unused-parts.js.`);
    return code.replace(PART, "undefined");
  },
};
