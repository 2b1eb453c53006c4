import type { ContentSource } from "@amulets/content";
import { CallError } from "../batch/errors.js";
import { clamp, sum } from "../stats/estimate.js";
import { presentValue, settingOf, splitPath, type Variable } from "../sweep/variable.js";
import type { Place } from "./surface.js";

/** A value for each varied number. */
export type Point = readonly number[];

interface Axis extends Variable {
  readonly step: number;
  readonly present: number;
}

const MOST_VARIABLES: number = 8;
const PRIMES: readonly number[] = [2, 3, 5, 7, 11, 13, 17, 19];
/** How many values of one number are weighed in one pass along it. */
const VALUES_PER_PASS: number = 40;

/** All the ways in which the varied numbers can be set. */
export class Space {
  readonly axes: readonly Axis[];
  /** The game as it is, or as near as the ranges allow. */
  readonly start: Point;

  constructor(variables: readonly Variable[], source: ContentSource) {
    if (variables.length < 1 || variables.length > MOST_VARIABLES) {
      throw new CallError(
        `give from 1 to ${MOST_VARIABLES} numbers to vary, such as --vary class.mage.hp=10..80`,
      );
    }
    const repeated = variables.find(
      ({ path }, at) => variables.findIndex((other) => other.path === path) < at,
    );
    if (repeated) throw new CallError(`${repeated.path} is varied twice`);
    this.axes = variables.map((variable) => {
      const present = presentValue(variable, source);
      if (present === undefined) {
        throw new CallError(
          `${variable.path} is not one number now, so vary a change to it, such as ${variable.path}+=-20..20%`,
        );
      }
      return { ...variable, step: variable.step ?? 1, present };
    });
    this.start = this.axes.map((axis) => nearestOn(axis, axis.present));
  }

  /** The `--set`s that make this point, leaving out numbers that stay as they are. */
  settingsAt(point: Point): string[] {
    return this.axes.flatMap((axis, at) => (point[at] === axis.present ? [] : [settingOf(axis, point[at]!)]));
  }

  /** The size of the change: each number's move as a share of its range, added up. This favours moving few. */
  changeAt(point: Point): number {
    return sum(this.axes, (axis, at) => Math.abs(point[at]! - axis.present) / spanOf(axis));
  }

  /** Whether any varied number could matter to one of these classes. */
  affects(classes: readonly string[]): boolean {
    return this.axes.some((axis) => mattersTo(axis, classes));
  }

  /** Where a point lies among just the numbers that could matter to these classes. */
  placeOf(point: Point, classes: readonly string[]): Place {
    return this.axes.flatMap((axis, at) =>
      mattersTo(axis, classes) ? [(point[at]! - axis.from) / spanOf(axis)] : [],
    );
  }

  /** A first look around: the start, each number at both its ends, and points spread evenly between. */
  survey(): Point[] {
    const ends = this.axes.flatMap((axis, at) =>
      [axis.from, axis.to].map((end) => this.start.with(at, nearestOn(axis, end))),
    );
    const between = Array.from({ length: this.axes.length + 2 }, (_, index) =>
      this.axes.map((axis, at) => nearestOn(axis, axis.from + spanOf(axis) * halton(index + 1, at))),
    );
    return [...new Map([this.start, ...ends, ...between].map((point) => [point.join(), point])).values()];
  }

  /** The `index`th of an even spread of points within `radius`, a share of each range, of the centre. */
  near(centre: Point, radius: number, index: number): Point {
    return this.axes.map((axis, at) => {
      const reach = Math.max(radius * spanOf(axis), 1.4 * axis.step);
      return nearestOn(axis, centre[at]! + reach * (2 * halton(index + 2, at) - 1));
    });
  }

  /** The points that differ from this one in one number: all across its range, and more finely close by. */
  along(point: Point, at: number): Point[] {
    const axis = this.axes[at]!;
    const stride = spanOf(axis) / VALUES_PER_PASS;
    const across = Array.from({ length: VALUES_PER_PASS + 1 }, (_, index) => axis.from + index * stride);
    const close = [axis.step, stride / 16, stride / 4].flatMap((move) => [
      point[at]! - move,
      point[at]! + move,
    ]);
    const values = new Set([axis.present, ...across, ...close].map((value) => nearestOn(axis, value)));
    return [...values].map((value) => point.with(at, value));
  }
}

function spanOf({ from, to }: Axis): number {
  return Math.max(1, to - from);
}

/** The present value is always allowed if it is in the range, even between steps. */
function nearestOn({ from, to, step, present }: Axis, value: number): number {
  if (value === present && from <= value && value <= to) return value;
  return from + step * clamp(Math.round((value - from) / step), 0, Math.floor((to - from) / step));
}

function mattersTo({ path }: Axis, classes: readonly string[]): boolean {
  const { collection, id } = splitPath(path);
  return collection !== "class" || id === "*" || classes.includes(id);
}

/** Halton's sequence: numbers from 0 to 1 that fill a space of any size evenly, with no dice. */
function halton(index: number, axis: number): number {
  const base = PRIMES[axis]!;
  return index === 0 ? 0 : ((index % base) + halton(Math.floor(index / base), axis)) / base;
}
