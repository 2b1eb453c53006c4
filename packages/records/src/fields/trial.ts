import { Report } from "../diagnostics/report.js";
import type { FieldValue, ValueContext } from "./field-value.js";

/** How a value is being read, so that a fix can be tried before it is offered. Every `Field` is one. */
export interface Reading {
  readonly accepts?: string;
  /** `asValue` makes any text a value of the same trial. */
  read(value: FieldValue, asValue: (text: string) => FieldValue): unknown;
}

/** Counts errors and keeps none, so no advice is worked out for them. */
class Tally extends Report {
  override get isFull(): boolean {
    return true;
  }

  override get hasRoom(): boolean {
    return false;
  }
}

/** A context that sees the same records as `real`, and only counts its errors. */
export function trialContext(real: ValueContext): ValueContext {
  const diagnostics = new Tally();
  return {
    diagnostics,
    fail: (place, code, message) => diagnostics.error(place, code, message),
    lookUp: (collection, id) => real.lookUp(collection, id),
    neighbors: (collection) => real.neighbors?.(collection),
    resolve: (value, collection) => real.lookUp(collection, value.text) ?? value.error("unknown-id", ""),
  };
}
