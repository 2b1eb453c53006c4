import type { Target } from "../target.js";
import { content } from "./content.js";
import { formulas } from "./formulas.js";
import { adventures, worlds } from "./other-formats.js";
import { records } from "./records.js";
import { links, zips } from "./shared.js";
import { replays, saves } from "./stored.js";
import { toClient, toWorld } from "./wire.js";

export const TARGETS: Readonly<Record<string, Target>> = {
  records,
  content,
  formulas,
  saves,
  replays,
  links,
  zips,
  "to-world": toWorld,
  "to-client": toClient,
  worlds,
  adventures,
};
