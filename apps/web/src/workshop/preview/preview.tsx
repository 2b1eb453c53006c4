import { type Check, collectionsIn, type Kind, kindsIn, type Subject } from "@amulets/workshop";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useDesk } from "../desk.js";
import { COLLECTION_ICONS } from "../parts/collection-icons.js";
import { Picture } from "../parts/picture.js";
import { BEHAVIOR, BehaviorPreview, NamedBehavior } from "./behavior.js";
import { CombatPreview } from "./combat.js";
import { ClassPreview, SoundPreview, TilePreview } from "./extras.js";
import { FindPreview, PlanPreview, SortPreview } from "./finds.js";
import { GamePreview } from "./game.js";
import { GroundPreview } from "./ground.js";
import { AbilityPreview, LevelPreview } from "./growth.js";
import { KeyTable } from "./key-table.js";
import { MonsterPreview } from "./monster.js";
import type { PreviewProps } from "./preview-props.js";
import { VaultPreview } from "./vault.js";

const DETAILS: Readonly<Record<string, (props: PreviewProps) => JSX.Element | null>> = {
  monster: MonsterPreview,
  item: FindPreview,
  trap: FindPreview,
  vault: VaultPreview,
  class: ClassPreview,
  sound: SoundPreview,
  tile: TilePreview,
  combat: CombatPreview,
  family: SortPreview,
  variant: SortPreview,
  ability: AbilityPreview,
  level: LevelPreview,
  terrain: GroundPreview,
  field: GroundPreview,
  floor: PlanPreview,
  game: GamePreview,
  ...Object.fromEntries(BEHAVIOR.map((collection) => [collection, BehaviorPreview])),
};

/** The record under the cursor. While it has a mistake, it is shown as it last was. */
export function Preview(): JSX.Element {
  const { state, view } = useDesk();
  const { subject } = view;
  const lastSound = useRef<{ name: string; check: Check; kind: Kind }>(undefined);
  const isKnown =
    subject && (subject.id === "" || state.check.origins.placeOf(subject.collection, subject.id));
  if (!subject || !isKnown) return <NoRecord />;

  const name = `${state.project.id} ${subject.collection} ${subject.id}`;
  const current = kindsIn(state.check.partial, subject.collection).get(subject.id);
  if (current) lastSound.current = { name, check: state.check, kind: current };
  const isVault = subject.collection === "vault";
  const shown = lastSound.current?.name === name && !isVault ? lastSound.current : undefined;
  const Details = shown || isVault ? DETAILS[subject.collection] : undefined;
  const check = shown?.check ?? state.check;
  return (
    <div class="stack" key={name}>
      <Heading subject={subject} kind={shown?.kind} isFaulty={!current} />
      {Details && <Details check={check} subject={subject} />}
      {shown && <NamedBehavior check={check} subject={subject} />}
      <KeyTable check={state.check} subject={subject} />
    </div>
  );
}

function Heading({
  subject,
  kind,
  isFaulty,
}: {
  subject: Subject;
  kind: Kind | undefined;
  isFaulty: boolean;
}): JSX.Element {
  const { check } = useDesk().state;
  const textOf = (key: string): string | undefined =>
    check.origins.textOf(subject.collection, subject.id, key);
  const { type = subject.collection }: { type?: string } = kind?.value ?? {};
  const about = textOf("description") ?? textOf("about");
  return (
    <div class="portrait">
      <div class="frame">
        {kind?.sprite ? (
          <Picture sprite={kind.sprite} />
        ) : (
          <Icon outline={COLLECTION_ICONS[subject.collection]} />
        )}
      </div>
      <div>
        <p class="eyebrow">
          {kind?.isBuiltIn ? `built-in ${type}` : type}{" "}
          {isFaulty && (
            <span class="tag faulty">{kind ? "has a mistake: shown as it last was" : "has a mistake"}</span>
          )}
        </p>
        <h2>{kind?.name ?? textOf("name") ?? subject.id.replaceAll("_", " ")}</h2>
        {about && <p class="soft">{about}</p>}
      </div>
    </div>
  );
}

function NoRecord(): JSX.Element {
  const { file, subject } = useDesk().view;
  const collections = collectionsIn(file);
  const advice =
    subject?.id === "*"
      ? "This record changes every one of its type. Pick any of them under Records to see the result."
      : subject
        ? `There is no ${subject.collection} called '${subject.id}' in the game as it now stands.`
        : "Put the cursor in a record, or pick one under Records, to see it here.";
  return (
    <div class="stack">
      <div class="portrait">
        <div class="frame">
          <Icon outline={COLLECTION_ICONS[collections[0]!.name]} />
        </div>
        <div>
          <h2>{file.name}</h2>
          <p class="soft">{advice}</p>
        </div>
      </div>
      <dl class="help-list">
        {collections
          .flatMap(({ types }) => types)
          .map(({ name, help }) => (
            <div key={name}>
              <dt>
                <code>[{name}]</code>
              </dt>
              <dd>{help}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
