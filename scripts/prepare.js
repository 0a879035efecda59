// npm runs this before packing, and when installing from a git URL.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ensureBuilt, ensureInstalled, root } from "./tools.js";

/**
 * For `npm install -g git+URL`, npm prepares a temporary clone while still in global mode. So it
 * links that clone in as the global package, later unpacks through the link, and then deletes the
 * clone. An empty folder in the link's place makes it unpack where it should.
 */
function undoGlobalLink({ _PACOTE_NO_PREPARE_, npm_config_global_prefix: prefix }) {
  if (!_PACOTE_NO_PREPARE_ || !prefix) return;
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "snailfair");
  if (
    !existsSync(link) ||
    !lstatSync(link).isSymbolicLink() ||
    realpathSync(link) !== realpathSync(root)
  )
    return;
  unlinkSync(link);
  mkdirSync(link);
}

undoGlobalLink(process.env);
// In that same case npm has installed none of the tools that the build needs.
if (!existsSync(join(root, "node_modules", "vite"))) ensureInstalled();
ensureBuilt();
