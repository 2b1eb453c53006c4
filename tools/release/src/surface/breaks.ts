import type ts from "typescript";
import { Comparison } from "./comparison.js";
import type { Modules } from "./declarations.js";
import { alternativesOf, kindOf } from "./type-facts.js";

export interface Entry {
  readonly specifier: string;
  /** The files of its released declarations, and of today's source. */
  readonly old: string;
  readonly now: string;
}

/** How today's entries would break a program written against the released ones. */
export function breaksOf(modules: Modules, entries: readonly Entry[], madeByUs: readonly string[]): string[] {
  const types = entries.flatMap(({ specifier, old, now }) => {
    const heirs = modules.typesOf(now);
    return [...modules.typesOf(old)].map(([name, type]) => ({
      name: `${specifier}.${name}`,
      type,
      heir: heirs.get(name),
    }));
  });
  const ours = types.flatMap(({ name, type, heir }) =>
    heir && (type.isClass() || madeByUs.includes(name))
      ? alternativesOf(type)
          .filter((each) => kindOf(each) === "object")
          .map((each): [ts.Type, ts.Type] => [each, heir])
      : [],
  );
  const comparison = new Comparison(modules.checker, new Map(ours));

  const ofValues = entries.flatMap(({ specifier, old, now }) => {
    const [values, heirs] = [modules.valuesOf(old), modules.valuesOf(now)];
    if (values && !heirs) return [`${specifier} is gone`];
    return values && heirs ? comparison.breaks(values, heirs, "gets", specifier) : [];
  });
  const ofTypes = types.flatMap(({ name, type, heir }) => {
    if (!heir) return [`${name} is gone`];
    const [flow = "gets", ...others] = comparison.flowsOf(type);
    return [flow, ...others].flatMap((each) => comparison.breaks(type, heir, each, name));
  });
  return [...new Set([...ofValues, ...ofTypes])];
}
