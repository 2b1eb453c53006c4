import { choice, type Field, optional } from "@amulets/records";
import { SOUND_EVENTS } from "../kinds/sounds.js";
import { nameOf } from "./names.js";

const TONES = {
  plain: "Nothing to cheer or fear.",
  good: "Good for the hero.",
  bad: "Bad for the hero.",
  warning: "Something to beware of.",
  notable: "Something to stop and read.",
} as const;

export function toneField(help: string): Field<keyof typeof TONES | undefined> {
  return optional(choice(TONES, { noun: "tone", help }));
}

export function soundField(help: string): Field<string | undefined> {
  const hint = "give it a [sound] in sounds.txt, or name one of the game's, such as heal";
  const sounds = nameOf("sound", help, { also: Object.keys(SOUND_EVENTS), hint });
  return optional({ ...sounds, accepts: "the event of a sound", choices: SOUND_EVENTS });
}
