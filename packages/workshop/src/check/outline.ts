import type { Sprite } from "@amulets/renderers";
import { collectionCalled } from "../project/project.js";
import { kindsIn } from "./kinds.js";
import type { Loaded, Subject } from "./subject.js";

/** A record in the outline, and how it stands against the base. */
export interface OutlineEntry extends Subject {
  readonly name: string;
  readonly sprite: Sprite | undefined;
  /** Against the base. */
  readonly status: "same" | "new" | "changed" | "faulty";
  /** No file says anything of it. */
  readonly isBuiltIn: boolean;
}

/** A collection's records in order: the first `most` of those whose name or id holds `filter`. */
export function outlineOf(
  loaded: Loaded,
  baseline: Loaded,
  collection: string,
  { filter = "", most = Number.POSITIVE_INFINITY }: { filter?: string; most?: number } = {},
): { entries: OutlineEntry[]; more: number } {
  const kinds = kindsIn(loaded.partial, collection);
  const baseKinds = kindsIn(baseline.partial, collection);
  const wanted = filter.trim().toLowerCase();
  const ids = (collectionCalled(collection).isSingle ? [""] : loaded.origins.ids(collection)).filter((id) =>
    `${id}\n${kinds.get(id)?.name ?? ""}`.toLowerCase().includes(wanted),
  );
  const entries = ids.slice(0, most).map((id): OutlineEntry => {
    const [kind, before] = [kinds.get(id), baseKinds.get(id)];
    const { name = id, sprite } = kind ?? before ?? {};
    const isSame = JSON.stringify(kind?.value) === JSON.stringify(before?.value);
    const status = !kind ? "faulty" : !before ? "new" : isSame ? "same" : "changed";
    return { collection, id, name, sprite, status, isBuiltIn: kind?.isBuiltIn ?? false };
  });
  return { entries, more: ids.length - entries.length };
}
