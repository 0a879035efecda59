// The folder of marks. It keeps a list of what was written, so that nothing else is ever replaced.

import { createHash } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { t } from "../../language/messages.ts";
import { located, Refusal, systemRefusal } from "../exit.ts";
import type { Student } from "./students.ts";

const LIST = ".snailfair-marks";
/** What a file manager leaves in any folder that it shows. */
const HARMLESS = /^(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

function lineFor(path: string, content: string | Uint8Array): string {
  return `${createHash("sha256").update(content).digest("hex")} ${JSON.stringify(path)}\n`;
}

export function refuseToReplace(folder: string): void {
  try {
    if (!existsSync(folder)) return;
    if (!statSync(folder).isDirectory())
      throw new Refusal(located(folder, t("That is a file. Name a folder for the marks.")));
    const written = new Set(
      existsSync(join(folder, LIST))
        ? readFileSync(join(folder, LIST), "utf8").split(/(?<=\n)/)
        : [],
    );
    const paths = new Set(Array.from(written, (line) => line.slice(line.indexOf(" ") + 1, -1)));
    for (const path of filesIn(folder)) {
      const stats = statSync(join(folder, path), { throwIfNoEntry: false });
      if (!paths.has(JSON.stringify(path)) || !stats?.isFile())
        throw new Refusal(
          located(
            folder,
            t("That folder holds {path}, which is not one of our marks. Choose another folder.", {
              path,
            }),
          ),
        );
      if (!written.has(lineFor(path, readFileSync(join(folder, path)))))
        throw new Refusal(
          located(
            folder,
            t(
              "{path} has been edited since it was written. Choose another folder, or delete that file.",
              { path },
            ),
          ),
        );
    }
  } catch (error) {
    throw systemRefusal(error, folder);
  }
}

function* filesIn(folder: string, inner = folder): Generator<string> {
  for (const entry of readdirSync(inner, { withFileTypes: true })) {
    const path = relative(folder, join(inner, entry.name));
    if (entry.isDirectory()) yield* filesIn(folder, join(inner, entry.name));
    else if (path !== LIST && !HARMLESS.test(entry.name)) yield path;
  }
}

/** Empties the folder, and gives a function that writes into it. Writing never waits, so Ctrl+C cannot split it. */
export function startFolder(folder: string): (path: string, content: string) => void {
  const guarded = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      throw systemRefusal(error, folder);
    }
  };
  guarded(() => {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, LIST), "");
  });
  return (path, content) =>
    guarded(() => {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      appendFileSync(join(folder, LIST), lineFor(join(path), content));
      writeFileSync(join(folder, path), content);
    });
}

/** A name for each student's folder that is safe on any system, and differs even where capitals do not count. */
export function folderNames(students: readonly Student[]): string[] {
  const taken = new Set(["marks.csv"]);
  return students.map(({ name, id }) => {
    const words = [...new Set([name, id])]
      .join(" ")
      .normalize("NFC")
      .match(/[\p{L}\p{M}\d]+/gu) ?? ["student"];
    const plain = [...words.join("-")]
      .slice(0, 60)
      .join("")
      .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, "$1-1");
    let folder = plain;
    for (let nth = 2; taken.has(folder.toLowerCase()); nth++) folder = `${plain}-${nth}`;
    taken.add(folder.toLowerCase());
    return folder;
  });
}
