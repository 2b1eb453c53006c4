import { explainRecord, kindsIn, type Loaded, namedBy, namersOf, type Subject } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Chip, RecordChips } from "../parts/record-chips.js";
import type { PreviewProps } from "./preview-props.js";

export const BEHAVIOR: readonly string[] = [
  "effect",
  "element",
  "status",
  "trait",
  "stat",
  "table",
  "spawn",
  "loot",
];

/** A record of these is worth a link from any that names it, and whatever it names is too. */
const LINKED: readonly string[] = [
  ...BEHAVIOR,
  "family",
  "variant",
  "ability",
  "level",
  "terrain",
  "field",
  "floor",
  "game",
];

const GIVERS: readonly string[] = ["table", "spawn", "loot"];

const MOST_CHIPS: number = 60;

export function Explanation({ check, subject }: PreviewProps): JSX.Element {
  const { collection, id } = subject;
  const lines = useMemo(() => explainRecord(check.partial, subject), [check, collection, id]);
  return (
    <section hidden={lines.length === 0}>
      <h3 class="eyebrow">{GIVERS.includes(collection) ? "What it gives" : "What it does"}</h3>
      {lines.slice(0, MOST_CHIPS).map((line, index) => (
        <p key={index}>{line}</p>
      ))}
    </section>
  );
}

/** What a record of behaviour does, and the records that use it. */
export function BehaviorPreview({ check, subject }: PreviewProps): JSX.Element {
  const { collection, id } = subject;
  const users = useMemo(() => namersOf(check, subject), [check, collection, id]);
  return (
    <>
      <Explanation check={check} subject={subject} />
      <RecordChips heading="Named by" chips={chipsOf(check, users)} />
      {users.length === 0 && <p class="soft">No record names it.</p>}
    </>
  );
}

/** The behaviour that any record is made of, and all else that a record of behaviour names. */
export function NamedBehavior({ check, subject }: PreviewProps): JSX.Element {
  const named = namedBy(check, subject).filter(({ collection }) =>
    [collection, subject.collection].some((each) => LINKED.includes(each)),
  );
  return <RecordChips heading="It names" chips={chipsOf(check, named)} />;
}

export function chipsOf({ partial }: Loaded, subjects: readonly Subject[]): Chip[] {
  return subjects.slice(0, MOST_CHIPS).map((subject) => {
    const { name = subject.id, sprite } = kindsIn(partial, subject.collection).get(subject.id) ?? {};
    return { subject, name, sprite, note: subject.id === "" ? undefined : subject.collection };
  });
}
