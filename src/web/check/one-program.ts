// Several files as the runs of one program, where each would otherwise be a program of its own.

import { t } from "../../language/messages.ts";
import type { OpenedProgram } from "./kept.ts";

/** Each file keeps its name, so that a fault can say which run it is in. */
export function asOneProgram(opened: readonly OpenedProgram[]): OpenedProgram {
  const files = opened.flatMap((program) =>
    program.files.map(({ name, content }) => ({
      name: name === undefined ? program.name : `${program.name}/${name}`,
      content,
    })),
  );
  const name = t("{count, plural, one {# file} other {# files}}", { count: files.length });
  return { name, files };
}
