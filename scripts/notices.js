// Bundled libraries must be passed on with their licences.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./tools.js";

/** A Vite plugin that adds the folder of every library in a bundle to a set. */
export function collectLibraries(folders) {
  return {
    name: "collect-libraries",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder] = /^[^\0].*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
}

export function noticesFor(folders) {
  const notices = [root, ...[...folders].sort()].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const licence = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
    if (!licence) throw new Error(`${name} has no licence file to pass on.`);
    return `==== ${name} ${version} ====\n\n${readFileSync(join(folder, licence), "utf8").trim()}\n`;
  });
  return notices.join("\n");
}
