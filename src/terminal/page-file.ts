// The built page as a file.
import { readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal, systemRefusal } from "./exit.ts";

/** Every copy of the page has this, whether `--out` wrote it or a browser downloaded it. */
const SIGNATURE = '<meta name="generator" content="Snail Fair"';
const LARGEST_PAGE = 10_000_000;

export async function readPage(betting: boolean): Promise<string> {
  const page = await readFile(join(__dirname, "..", "snailfair.html"), "utf8");
  return betting ? page : page.replace("<html ", "<html data-guess ");
}

/** Writes beside the target and then renames, so that a failure never leaves half a file. */
export async function savePage(path: string, page: string): Promise<void> {
  if (path === "") throw new Refusal("--out: Name a file, such as fair.html.");
  const target = await realpath(path).catch(() => path);
  const draft = `${target}.${process.pid}.part`;
  try {
    await refuseToReplaceOthers(path);
    await writeFile(draft, page, { flag: "wx" });
    await rename(draft, target);
  } catch (error) {
    await rm(draft).catch(() => {}); // It may never have been made.
    throw systemRefusal(error, path);
  }
}

async function refuseToReplaceOthers(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing) return;
  if (existing.isDirectory())
    throw new Refusal(`${path}: That is a folder. Name a file, such as fair.html.`);
  const readable = existing.isFile() && existing.size <= LARGEST_PAGE;
  if (readable && (existing.size === 0 || (await readFile(path, "utf8")).includes(SIGNATURE)))
    return;
  throw new Refusal(
    `${path}: That file exists and is not a Snail Fair page. Choose another name, or delete it.`,
  );
}
