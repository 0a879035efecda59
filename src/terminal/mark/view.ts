// Which of this machine's files a program in the sandbox may see.

import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, sep } from "node:path";
import { onceEach } from "../../language/numbers.ts";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/var/cache/fontconfig"];
/** The rest of /etc is hidden, since secrets are kept there. */
const SETTINGS =
  /^(alternatives|ld\.so\..*|java.*|jvm.*|python3.*|terminfo|fonts|localtime|crypto-policies)$/;
const TOOLCHAIN = /^(bin|conf|include|lib|lib64|libexec|\w+-.*linux-gnu)$/;

export interface View {
  /** Empty folders, which lead to what is shown. */
  parents: string[];
  /** The system and the toolchains, to read only. */
  shown: string[];
  /** The secrets that are inside those, and must be covered. */
  hidden: string[];
}

/** Folders are listed once. Secrets are looked for in every job, since the marks' folder is made later. */
export function viewer(secrets: readonly string[]): (needs: readonly string[]) => View {
  const system = [...SYSTEM, ...namedIn("/etc", SETTINGS)];
  const toolchain = onceEach(toolchainOf);
  return (needs) => {
    const toolchains = needs
      .filter((tool) => !SYSTEM.some((folder) => isInside(tool, folder)))
      .flatMap(toolchain);
    const shown = [...new Set([...system, ...toolchains])];
    const exposed = secrets.filter(
      (secret) =>
        existsSync(secret) &&
        shown.some((path) => isInside(secret, path) && secret !== path) &&
        !needs.some((need) => isInside(need, secret)),
    );
    const hidden = exposed.filter(
      (secret) => !exposed.some((other) => other !== secret && isInside(secret, other)),
    );
    return { parents: [...new Set(shown.flatMap(parentsOf))], shown, hidden };
  };
}

/** What a tool needs from around it. The folder that it was installed in may hold the user's own files too. */
function toolchainOf(tool: string): string[] {
  const top = dirname(dirname(tool));
  const home = existsSync(homedir()) ? realpathSync(homedir()) : homedir();
  const isShared = isInside(home, top) || top === join(home, ".local");
  // Python's own library is named after it, as in lib/python3.12.
  return isShared || basename(dirname(tool)) !== "bin"
    ? [tool, join(top, "lib", basename(tool))]
    : namedIn(top, TOOLCHAIN);
}

function namedIn(folder: string, names: RegExp): string[] {
  return readdirSync(folder)
    .filter((name) => names.test(name))
    .map((name) => join(folder, name));
}

function parentsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === dirname(parent) ? [] : [...parentsOf(parent), parent];
}

export function isInside(path: string, folder: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}
