// A Vite plugin. It cuts the parts of libraries that we never reach, but that a bundler must keep.
// They would slow the command's start, and take the page past its size.

const CUTS = [
  // For running a subcommand that is another program. None of ours is.
  ["commander/lib/command.js", "require('node:child_process')", "undefined"],
  // For styles of dates and numbers. `namesIn` sees that no message has one.
  [
    "icu-messageformat-parser/index.js",
    /^import (\{.*\}) from .*skeleton-parser";/,
    "const $1 = {};",
  ],
  ["icu-messageformat-parser/index.js", "getBestPattern(skeleton, this.locale)", "skeleton"],
  // We call the function that this class wraps.
  ["intl-messageformat/index.js", /^var IntlMessageFormat = .*/ms, "export { formatToParts };"],
];

export const unusedParts = {
  name: "unused-parts",
  transform(code, id) {
    const cuts = CUTS.filter(([file]) => id.endsWith(file));
    if (cuts.length === 0) return;
    return cuts.reduce((left, [file, part, instead]) => {
      const cut = left.replace(part, instead);
      if (cut === left) throw new Error(`${file} has changed. Mend scripts/unused-parts.js.`);
      return cut;
    }, code);
  },
};
