import {
  collection,
  type Field,
  type FieldValue,
  field,
  findEntry,
  type Infer,
  id,
  list,
  type RawRecord,
  recordType,
  snakeCase,
  text,
  wholeNumber,
} from "@amulets/records";
import { ownFields } from "../behavior/bundle.js";
import { orStart } from "../behavior/implied.js";
import { numbersAfterColons, readName } from "../behavior/names.js";
import { MOST_POINTS, MOST_STACK, splitAmount, tileField } from "./common.js";
import { type FlagValues, flagsField } from "./flags.js";
import { healthFields } from "./health.js";

const GIFTS = {
  keenEyed: { help: "Searches for free, every turn." },
  stealthy: { help: "A sleeper that sees the hero wakes less often, by stealth_factor." },
  scrollPower: { help: "Lightning and fireballs do scroll_power_percent more damage." },
  scrollLore: { help: "Knows a scroll's kind on picking it up." },
  lightningByHeart: { help: "Casts lightning without a scroll, once in spell_turns." },
};

/** A class's `gifts`. */
export type Gifts = FlagValues<typeof GIFTS>;

/** An entry of a class's `kit`. */
export interface KitItem {
  readonly id: string;
  readonly count: number;
  /** The `[variant]` that it is made as. */
  readonly variant?: string;
}

/** As the engine will have it, told from records that are still text. */
function isStacking(item: RawRecord, word: FieldValue): boolean {
  const type = item.type.toLowerCase();
  if (["potion", "scroll", "missile", "food", "key"].includes(type)) return true;
  if (["device", "gold", "amulet"].includes(type)) return false;
  if (findEntry(item, "found")) return true;
  const family = word.neighbors("family")?.find(findEntry(item, "family")?.value ?? type);
  return /^(yes|true)$/i.test((family && findEntry(family, "stacks")?.value) ?? "");
}

const kitItem: Field<KitItem> = field({
  accepts: `an item's id, or id:count for a kind that stacks (up to ${MOST_STACK}); either may end in /variant`,
  refersTo: "item",
  read(whole): KitItem | undefined {
    const slash = whole.text.indexOf("/");
    const word = slash < 0 ? whole : whole.part(0, slash);
    const variant =
      slash < 0 ? undefined : readName(whole.part(slash + 1, whole.text.length - slash - 1), "variant");
    const { name, amount: count = 1 } = splitAmount(word);
    const record = name.refer("item");
    if (!record) return undefined;
    const item = name.text;
    const type = record.type.toLowerCase();
    const stacks = isStacking(record, word);
    const isCarried = type !== "gold" && type !== "amulet";
    if (!(count >= 1)) {
      return word.error(
        "bad-amount",
        `'${item}' needs a count of 1 or more after its colon, as in ${item}:3`,
        // The message is the original game's, whose example suits only what stacks.
        stacks ? undefined : { hint: `but it doesn't stack, so write '${item}' alone`, replacement: item },
      );
    }
    if (count > 1 && !stacks) {
      const hint = isCarried
        ? "name it once for each that the hero should have"
        : "it isn't carried, so take it out";
      return word.error("kit-no-stack", `'${item}' doesn't stack, so it can't have a count`, { hint });
    }
    if (!isCarried) {
      return word.error("kit-not-carried", `'${item}' isn't carried, so it can't be in a kit`);
    }
    if (count <= MOST_STACK) return { id: item, count, ...(variant && { variant }) };
    return word.error("number-too-large", `'${item}' needs a count from 1 to ${MOST_STACK}`);
  },
  write: ({ id: item, count, variant }) =>
    `${item}${count === 1 ? "" : `:${count}`}${variant ? `/${variant}` : ""}`,
});

const kitField = list(kitItem, {
  help: "What it starts with, no more things than pack_slots. Whatever there is room to wear or wield is in use.",
});

/** The declaration depends on the rules, which say how much a pack holds. */
// biome-ignore lint/nursery/useExplicitReturnType: the inferred type is what is being declared
export function classesWithPack(slots: number) {
  const kit: Field<readonly KitItem[]> = {
    ...kitField,
    parts: numbersAfterColons("1"),
    termsAfter: (before) => (before.endsWith("/") ? [{ collection: "variant" }] : undefined),
    read(value): readonly KitItem[] | undefined {
      const things = kitField.read(value);
      if (!things || things.length <= slots) return things;
      const hint = "that is how many the rule pack_slots lets a pack hold";
      return value.error(
        "kit-too-large",
        `a kit can't have more than ${slots} ${slots === 1 ? "thing" : "things"}`,
        { hint },
      );
    },
  };
  const heroClass = recordType(
    "class",
    {
      id: id({ help: "Its name in the data files and on the command line." }),
      name: text({ help: "Its name on the screen." }),
      tile: tileField,
      ...healthFields("Its health, at the start and at most."),
      strength: wholeNumber({ min: 0, max: MOST_POINTS, help: "Added to each of its blows." }),
      defense: wholeNumber({
        min: 0,
        max: MOST_POINTS,
        help: "Taken off each blow it takes, as well as armour.",
      }),
      kit,
      gifts: flagsField("gift", GIFTS, "What it does that others can't."),
      about: text({ help: "A line for the class menu." }),
      sight: orStart(
        "sight",
        wholeNumber({ min: 1, max: 256, help: "How far it sees. Without it, sight_radius." }),
      ),
      ...ownFields,
    },
    { help: "A hero to play as. A game has from 1 to 6.", spelling: snakeCase },
  );
  return collection("class", [heroClass]);
}

export const classes = classesWithPack(Number.POSITIVE_INFINITY);
/** A `[class]` of hero. */
export type ClassKind = Infer<typeof classes>;
