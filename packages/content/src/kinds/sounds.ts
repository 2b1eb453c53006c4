import {
  choice,
  collection,
  decimal,
  type Field,
  findEntry,
  type Infer,
  list,
  optional,
  recordType,
} from "@amulets/records";
import { assetPath } from "./common.js";

/** Everything that can make a sound, with when it does. */
export const SOUND_EVENTS = {
  hit: "The hero hits a monster.",
  kill: "A monster dies.",
  hurt: "The hero is hurt.",
  shoot: "A missile is shot or thrown.",
  miss: "A missile misses.",
  lightning: "Lightning strikes.",
  fire: "Fire bursts.",
  door_open: "A door opens.",
  door_close: "A door closes.",
  stairs: "The hero goes down.",
  pick_up: "An item is picked up.",
  gold: "Gold is picked up.",
  amulet: "An Amulet is taken.",
  drop: "An item is dropped.",
  wield: "A weapon, a bow or armour is put to use.",
  quiver: "The quiver is filled.",
  drink: "A potion is drunk.",
  read: "A scroll is read.",
  heal: "The hero is healed.",
  poisoned: "The hero is poisoned.",
  confused: "The hero is confused.",
  teleport: "The hero is teleported.",
  fear: "Monsters are frightened.",
  trap: "A trap springs.",
  alarm: "An alarm goes off.",
  shriek: "A monster shrieks.",
  found: "A trap or a secret door is found.",
  bump: "The hero walks into a wall.",
  breaks: "An arrow breaks.",
  refused: "An action can't be done.",
  low_health: "Health falls below a quarter.",
  death: "The hero dies.",
  choose: "A choice is made in a menu.",
  win: "The game is won.",
} as const;

/** One of those, or the `sound` that another record names. */
export type SoundEvent = keyof typeof SOUND_EVENTS | (string & {});

const builtInEvents = choice(SOUND_EVENTS, {
  noun: "event",
  help: "When it plays: one of these, or the 'sound' of another record, such as an effect or a status. An event with no record is silent.",
});

const NAMERS: readonly string[] = ["effect", "element", "status", "family", "ability", "terrain", "field"];

const eventField: Field<SoundEvent> = {
  ...builtInEvents,
  read(value): SoundEvent | undefined {
    const event = value.text.toLowerCase();
    const names = (collection: string): boolean =>
      !!value
        .neighbors(collection)
        ?.records.some((each) => findEntry(each, "sound")?.value.toLowerCase() === event);
    const isOwn = event !== "" && !Object.hasOwn(SOUND_EVENTS, event) && NAMERS.some(names);
    return isOwn ? event : builtInEvents.read(value);
  },
};

const SYNTH_PARAMETERS: number = 21;
/** Where attack, sustain, release, delay and decay stand among ZzFX's parameters. All are in seconds. */
const DURATIONS: readonly number[] = [3, 4, 5, 16, 18];
const MOST_SECONDS: number = 10;

const parameters = list(decimal({ min: -100_000, max: 100_000 }), {
  help: `A synthesized sound: up to ${SYNTH_PARAMETERS} ZzFX parameters, none left empty.`,
});
const synthField: Field<readonly number[]> = {
  ...parameters,
  changes: undefined,
  read(value): readonly number[] | undefined {
    if (/^\[|^,|,\s*,/.test(value.text)) {
      const hint =
        "leave out the brackets, and write ZzFX's default in each empty place: 1 .05 220 0 0 .1 0 1 0 …";
      return value.error("bad-synth", "'synth' needs a number in every place", { hint });
    }
    const numbers = parameters.read(value);
    if (numbers && numbers.length > SYNTH_PARAMETERS) {
      return value.error("bad-synth", `'synth' takes up to ${SYNTH_PARAMETERS} numbers`);
    }
    if (DURATIONS.every((index) => Math.abs(numbers?.[index] ?? 0) <= MOST_SECONDS)) return numbers;
    return value.error("bad-synth", `no part of a 'synth' can last over ${MOST_SECONDS} seconds`);
  },
};

const sound = recordType(
  "sound",
  {
    event: eventField,
    files: optional(
      list(assetPath(/\.wav$/i, "a .wav"), { help: "Files in the game's sounds folder. One is played." }),
    ),
    synth: optional(synthField),
  },
  {
    help: "The sound of one event. It needs files or synth.",
    check(_sound, reader): void {
      if (reader.has("files") || reader.has("synth")) return;
      reader.report([], "[sound] needs 'files'", {
        code: "missing-key",
        hint: "or 'synth', for a synthesized sound",
      });
    },
  },
);

export const sounds = collection("sound", [sound], {
  idKey: "event",
  repeatedId: (event, line) => `'${event}' has its sounds already, on line ${line}`,
});
/** A `[sound]`. */
export type Sound = Infer<typeof sound>;
