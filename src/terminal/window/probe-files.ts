// The probe's source, which is built into the command as text.

import type { SourceFile } from "../mark/recipes.ts";
import Buttons from "./snailfair/Buttons.java?raw";
import ButtonsRun from "./snailfair/ButtonsRun.java?raw";
import Fields from "./snailfair/Fields.java?raw";
import Handicapper from "./snailfair/Handicapper.java?raw";
import KeysRun from "./snailfair/KeysRun.java?raw";
import Plan from "./snailfair/Plan.java?raw";
import Probe from "./snailfair/Probe.java?raw";
import RaceRun from "./snailfair/RaceRun.java?raw";
import Report from "./snailfair/Report.java?raw";
import Roots from "./snailfair/Roots.java?raw";
import Sampler from "./snailfair/Sampler.java?raw";
import Screen from "./snailfair/Screen.java?raw";
import Texts from "./snailfair/Texts.java?raw";

const CLASSES = {
  Buttons,
  ButtonsRun,
  Fields,
  Handicapper,
  KeysRun,
  Plan,
  Probe,
  RaceRun,
  Report,
  Roots,
  Sampler,
  Screen,
  Texts,
};

export const PROBE_FILES: SourceFile[] = Object.entries(CLASSES).map(([name, text]) => ({
  name,
  path: `snailfair/${name}.java`,
  text,
}));
