import { OPTIONS } from "../../formats/options.ts";
import { Ants } from "../../games/ants/ants.ts";
import { askVerses } from "../../games/ants/dialogue.ts";
import { required } from "../exit.ts";
import type { Flags } from "../flags.ts";
import { print } from "../output.ts";
import { converse, GOODBYE } from "../playing/converse.ts";

export async function run(flags: Flags, [given]: string[] = []): Promise<void> {
  const verses =
    given === undefined ? await converse(askVerses()) : required(OPTIONS.verses.parse(given));
  await print(verses === undefined ? GOODBYE : new Ants(verses, flags).sing());
}
