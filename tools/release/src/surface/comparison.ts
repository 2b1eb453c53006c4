import ts from "typescript";
import {
  alternativesOf,
  genericOf,
  isForeign,
  isOptional,
  isPublic,
  isWritable,
  kindOf,
  nameOf,
  parametersOf,
  publicMembersOf,
} from "./type-facts.js";

/** Whether a user's program gets values of a type from us, or gives them to us. */
export type Flow = "gets" | "gives";

const OPPOSITE: Readonly<Record<Flow, Flow>> = { gets: "gives", gives: "gets" };

/**
 * Finds how today's types would break a program written against released ones. The compiler's assignability
 * won't do: it allows a lost option or argument, and forbids a union to grow.
 */
export class Comparison {
  private readonly found: Readonly<Record<Flow, Map<ts.Type, Map<ts.Type, readonly string[]>>>> = {
    gets: new Map(),
    gives: new Map(),
  };

  /** `madeByUs` leads from each released type that a program can only hand back, to today's. */
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly madeByUs: ReadonlyMap<ts.Type, ts.Type>,
  ) {}

  /** The ways in which a released type has flowed, in the comparisons so far. */
  flowsOf(old: ts.Type): Flow[] {
    return (["gets", "gives"] as const).filter((flow) => this.found[flow].has(old));
  }

  /** Each break, in words that begin with the nearest named type, or else with `place`. */
  breaks(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    if (old === now) return [];
    const known = this.found[flow].get(old) ?? new Map<ts.Type, readonly string[]>();
    this.found[flow].set(old, known);
    if (!known.has(now)) {
      // A type that holds itself is sound unless some other part of it isn't.
      known.set(now, []);
      known.set(now, [...new Set(this.ofUnions(old, now, flow, nameOf(old) ?? place))]);
    }
    return known.get(now)!;
  }

  private ofUnions(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    if (kindOf(flow === "gets" ? old : now) === "unknown") return [];
    const [olds, nows] = [alternativesOf(old), alternativesOf(now)];
    const changed = `${place} was ${this.words(old)}, and is now ${this.words(now)}`;
    const breaks = olds.flatMap((each) => {
      const kind = kindOf(each);
      const ours = flow === "gives" && this.madeByUs.get(each);
      if (ours) return this.checker.isTypeAssignableTo(ours, now) ? [] : [changed];
      const heirs = nows.filter((other) => kindOf(other) === kind);
      if (flow === "gets" && ["undefined", "null"].includes(kind) && nows.length > 0) return [];
      if (heirs.length === 0) return [changed];
      if (kind === "generic") return heirs.some((heir) => this.isSameGeneric(each, heir)) ? [] : [changed];
      if (kind !== "object") {
        const fits = (heir: ts.Type): boolean =>
          this.checker.isTypeAssignableTo(each, heir) ||
          (flow === "gets" && this.checker.isTypeAssignableTo(heir, each));
        return heirs.some(fits) ? [] : [`${place} has lost ${this.words(each)}`];
      }
      if (each === old && heirs[0] === now) return this.ofObjects(old, now, flow, place);
      const isAlone = olds.filter((other) => kindOf(other) === kind).length === 1;
      const tag = isAlone ? "" : this.tagOf(each);
      const tagged = heirs.filter((heir) => tag === "" || [tag, ""].includes(this.tagOf(heir)));
      const tries = tagged.map((heir) => this.breaks(each, heir, flow, place + tag));
      // A program that got one shape never asks which it has.
      if (isAlone && flow === "gets") return tries.flat();
      return tries.sort((a, b) => a.length - b.length)[0] ?? [`${place + tag} is gone`];
    });
    const hasNewKind = nows.some((each) => !olds.some((other) => kindOf(other) === kindOf(each)));
    return flow === "gets" && hasNewKind ? [...breaks, changed] : breaks;
  }

  private ofObjects(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    const { checker } = this;
    const [generic, heir] = [genericOf(old), genericOf(now)];
    if (checker.isArrayLikeType(old) && checker.isArrayLikeType(now))
      return this.ofArrays(old, now, flow, place);
    // Its members are compared once, and not for each of the endless types that its methods may make.
    if (generic && heir && generic !== old) {
      const changed = this.ofArguments(old, now, flow, place);
      return [...this.breaks(generic, heir, flow, place), ...changed];
    }
    if (isForeign(old.getSymbol()) && isForeign(now.getSymbol()) && old.isClassOrInterface()) {
      // Of Set and ReadonlySet, the one with fewer members can't stand for the other.
      const [from, to] = flow === "gets" ? [now, old] : [old, now];
      const fits = to
        .getProperties()
        .every(
          (each) =>
            isOptional(each) ||
            from.getProperties().some(({ escapedName }) => escapedName === each.escapedName),
        );
      return fits ? [] : [`${place} was ${this.words(old)}, and is now ${this.words(now)}`];
    }
    return [
      ...this.ofMembers(old, now, flow, place),
      ...this.ofCalls(old.getCallSignatures(), now.getCallSignatures(), flow, place),
      ...this.ofCalls(old.getConstructSignatures(), now.getConstructSignatures(), flow, `new ${place}`),
    ];
  }

  private ofArrays(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    const [from, to] = flow === "gets" ? [now, old] : [old, now];
    if (to.getProperty("push") && !from.getProperty("push"))
      return [`${place} ${flow === "gets" ? "is now" : "may no longer be"} read-only`];
    const [item, heir] = [old.getNumberIndexType()!, now.getNumberIndexType()!];
    // A constant list of words grows as their union does.
    const isWords = flow === "gets" && alternativesOf(item).every((each) => each.isStringLiteral());
    if (isWords || !this.checker.isTupleType(to)) return this.breaks(item, heir, flow, `${place}[]`);
    if (!this.checker.isTupleType(from) || this.argumentsOf(from).length < this.argumentsOf(to).length)
      return [`${place} was ${this.words(old)}, and is now ${this.words(now)}`];
    return this.ofArguments(old, now, flow, place);
  }

  private ofArguments(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    const heirs = this.argumentsOf(now);
    return this.argumentsOf(old).flatMap((each, index) =>
      heirs[index] ? this.breaks(each, heirs[index], flow, `${place}<${index + 1}>`) : [],
    );
  }

  private ofMembers(old: ts.Type, now: ts.Type, flow: Flow, place: string): readonly string[] {
    const { checker } = this;
    const heirs = new Map(publicMembersOf(now).map((each) => [each.name, each]));
    const [anyKey, anyHeir] = [old.getStringIndexType(), now.getStringIndexType()];
    const breaks = publicMembersOf(old).flatMap((member) => {
      const [heir, at] = [heirs.get(member.name), `${place}.${member.name}`];
      heirs.delete(member.name);
      const type = heir ? checker.getTypeOfSymbol(heir) : anyHeir;
      if (!type) return [`${at} is gone`];
      if (heir && flow === "gives" && isOptional(member) && !isOptional(heir)) return [`${at} is now needed`];
      if (heir && flow === "gets" && isWritable(member) && isWritable(heir) === false)
        return [`${at} can no longer be set`];
      return this.breaks(checker.getTypeOfSymbol(member), type, flow, at);
    });
    if (anyKey)
      breaks.push(
        ...(anyHeir ? this.breaks(anyKey, anyHeir, flow, `${place}[]`) : [`${place} has lost its keys`]),
      );
    const needed = flow === "gives" ? [...heirs.values()].filter((each) => !isOptional(each)) : [];
    return [...breaks, ...needed.map(({ name }) => `${place}.${name} is new, and a program must give it`)];
  }

  private ofCalls(
    olds: readonly ts.Signature[],
    nows: readonly ts.Signature[],
    flow: Flow,
    place: string,
  ): readonly string[] {
    const open = ({ declaration }: ts.Signature): boolean => isPublic(declaration);
    return olds.filter(open).flatMap((old) => {
      const tries = nows.filter(open).map((now) => this.ofCall(old, now, flow, place));
      return tries.sort((a, b) => a.length - b.length)[0] ?? [`${place} can no longer be called`];
    });
  }

  private ofCall(old: ts.Signature, now: ts.Signature, flow: Flow, place: string): readonly string[] {
    const [olds, nows] = [parametersOf(this.checker, old), parametersOf(this.checker, now)];
    const breaks = olds.flatMap(({ name, type, isRest }, index) => {
      const heir = nows[index] ?? nows.find((each) => each.isRest);
      if (!heir || (isRest && !heir.isRest)) return [`${place}(${name}) is gone`];
      return this.breaks(type, heir.type, OPPOSITE[flow], `${place}(${name})`);
    });
    // A program's callback may ignore an argument that is new.
    const needed = nows.filter(
      ({ isNeeded }, index) => flow === "gets" && isNeeded && !olds[index]?.isNeeded,
    );
    const result = old.getReturnType();
    const isIgnored = (flow === "gets" ? result : now.getReturnType()).flags & ts.TypeFlags.Void;
    return [
      ...breaks,
      ...needed.map(({ name }) => `${place}(${name}) is now needed`),
      ...(isIgnored ? [] : this.breaks(result, now.getReturnType(), flow, `${place}()`)),
    ];
  }

  /** Type parameters are alike if the new one allows as much. What is computed from them must read the same. */
  private isSameGeneric(old: ts.Type, now: ts.Type): boolean {
    if (!old.isTypeParameter() || !now.isTypeParameter()) return this.words(old) === this.words(now);
    const [bound, heir] = [old, now].map((each) => each.getConstraint() ?? this.checker.getUnknownType());
    return this.words(old) === "this" || this.breaks(bound!, heir!, "gives", "").length === 0;
  }

  /** What tells an object from the others of its union: `{type: "died"}`. */
  private tagOf(type: ts.Type): string {
    const tag = type.getProperty("type");
    const value = tag && this.checker.getTypeOfSymbol(tag);
    return value?.isStringLiteral() ? `{type: "${value.value}"}` : "";
  }

  private argumentsOf(type: ts.Type): readonly ts.Type[] {
    const count = (genericOf(type) as ts.InterfaceType | undefined)?.typeParameters?.length ?? 0;
    return this.checker.getTypeArguments(type as ts.TypeReference).slice(0, count);
  }

  private words(type: ts.Type): string {
    return this.checker.typeToString(type);
  }
}
