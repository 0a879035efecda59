// Lets one program at a time write in a folder.

import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { t } from "../../language/messages.ts";
import { located, Refusal } from "../exit.ts";

export const LOCK = ".snailfair-lock";

/** It is held until it is released, or the program ends. One that a killed program left is taken over. */
export function lock(folder: string): () => void {
  const file = join(folder, LOCK);
  if (!create(file)) {
    if (!isHeld(readFileSync(file, "utf8"))) rmSync(file);
    if (!create(file))
      throw new Refusal(
        located(
          folder,
          t(
            "Marking is already going on in that folder. Wait for it to end, or if it has, delete {file}.",
            { file },
          ),
        ),
      );
  }
  function release(): void {
    process.off("exit", release);
    rmSync(file, { force: true });
  }
  process.on("exit", release);
  return release;
}

function create(file: string): boolean {
  try {
    writeFileSync(file, `${process.pid} ${hostname()}`, { flag: "wx" });
    return true;
  } catch (error) {
    if (Object(error).code === "EEXIST") return false;
    // A full disk leaves the file there, with nothing in it.
    if (Object(error).code === "ENOSPC") rmSync(file, { force: true });
    throw error;
  }
}

/** A program on another machine, or one that is still writing the file, is taken to be running. */
function isHeld(owner: string): boolean {
  const [pid, host] = owner.split(" ");
  if (host !== hostname()) return true;
  try {
    return process.kill(Number(pid), 0) && Number(pid) !== process.pid;
  } catch (error) {
    return Object(error).code !== "ESRCH";
  }
}
