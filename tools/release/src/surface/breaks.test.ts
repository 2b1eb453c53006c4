import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { breaksOf } from "./breaks.js";
import { Modules } from "./declarations.js";

const OLD = `
export type Effect = "heal" | "zap";
export const EFFECTS: readonly ["heal", "zap"];
export const WORDS: Readonly<Record<Effect, string>>;
export interface Kind { readonly id: string; readonly hp: number; readonly effect: Effect; readonly next?: Kind }
export type Event = { type: "hit"; damage: number } | { type: "died" };
export interface Options { readonly seed?: number; readonly ids: readonly string[]; onEvent?(event: Event, turn: number): void }
export interface Store { read(name: string): Promise<string | undefined> }
export interface Box<Value> { value: Value; map<To>(change: (value: Value) => To): Box<To> }
export function kinds(): Kind[];
export function rate(kind: Kind, effect: Effect, times?: number): number;
export function play(options: Options, store: Store): ReadonlyMap<string, readonly Event[]>;
export function memory(): Store;
export function box<Value extends object>(value: Value): Box<Value>;
export function place(...cells: number[]): [number, number];
export class Monster { constructor(name: string); private secret; fear: number; readonly name: string; static count: number }
export function scare(monster: Monster): void;
`;

type Case = readonly [from: string, to: string, ...breaks: string[]];

const CASES: Readonly<Record<string, Case>> = {
  "a new export": ["export function memory", "export const NEW: 1; export function memory"],
  "a new optional argument": ["times?: number", "times?: number, more?: string"],
  "an argument that becomes optional": ["effect: Effect, times", "effect?: Effect, times"],
  "an argument that takes more": ["times?: number", "times?: number | string"],
  "an argument that needs less of what we made": ["rate(kind: Kind", 'rate(kind: Pick<Kind, "id">'],
  "a new overload": [
    "export function memory",
    "export function memory(size: number): number; export function memory",
  ],
  "a new option": ["readonly seed?", "readonly depth?: number; readonly seed?"],
  "a new argument to a callback": ["turn: number", "turn: number, depth: number"],
  "a new member of what we make": ["readonly hp", "readonly speed: number; readonly hp"],
  "a new member of a class": ["fear: number", "fear: number; flee(): void"],
  "a new event": ['{ type: "died" }', '{ type: "died"; by: string } | { type: "won" }'],
  "a new word": ['"heal" | "zap"', '"heal" | "burn" | "zap"'],
  "a new word in a list": ['["heal", "zap"]', '["heal", "burn", "zap"]'],
  "words that widen to string": ['"heal" | "zap"', "string"],
  "words that widen and keep their hints": ['"heal" | "zap"', '"heal" | "zap" | (string & {})'],
  "a field that becomes accessors": ["fear: number", "get fear(): number; set fear(turns: number)"],
  "a read-only field that becomes a getter": ["readonly hp: number", "get hp(): number"],
  "a result that is now always there": ["readonly next?", "readonly next"],
  "a private member that goes": ["private secret;", ""],
  "a result where there was none": ["Monster): void", "Monster): number"],

  "a lost function": ["export function memory(): Store;", "", "lib.memory is gone"],
  "a lost type": ["export type Effect", "export {}; type Effect", "lib.Effect is gone"],
  "a class that is now only a type": [
    "export class Monster",
    "export type { Monster }; declare class Monster",
    "lib.Monster is gone",
  ],
  "a lost optional argument": [", times?: number", "", "lib.rate(times) is gone"],
  "a new needed argument": ["memory()", "memory(size: number)", "lib.memory(size) is now needed"],
  "lost rest arguments": ["...cells: number[]", "cell?: number", "lib.place(cells) is gone"],
  "an argument of another type": [
    "times?: number",
    "times?: string",
    "lib.rate(times) was number | undefined, and is now string | undefined",
  ],
  "an argument that takes less": ["effect: Effect, times", 'effect: "heal", times', 'Effect has lost "zap"'],
  "a lost option": ["readonly seed?: number;", "", "Options.seed is gone"],
  "an option that is now needed": ["seed?", "seed", "Options.seed is now needed"],
  "a list that must now be writable": [
    "readonly string[]",
    "string[]",
    "Options.ids may no longer be read-only",
  ],
  "a lost argument to a callback": [", turn: number", "", "Options.onEvent(turn) is gone"],
  "a new member of what a program may write": [
    "Store { read",
    "Store { list(): string[]; read",
    "Store.list is new, and a program must give it",
  ],
  "a program's result that may no longer be missing": [
    "Promise<string | undefined>",
    "Promise<string>",
    "Store.read()<1> was string | undefined, and is now string",
  ],
  "a lost member": ["readonly hp: number;", "", "Kind.hp is gone"],
  "a member that may be missing": ["hp:", "hp?:", "Kind.hp was number, and is now number | undefined"],
  "a member that may be something else": [
    "hp: number",
    "hp: number | { dice: 2 }",
    "Kind.hp was number, and is now number | { dice: 2; }",
  ],
  "a lost event": [' | { type: "died" }', "", 'Event{type: "died"} is gone'],
  "an event's lost member": ["; damage: number", "", 'Event{type: "hit"}.damage is gone'],
  "a lost word in a list": ['["heal", "zap"]', '["heal"]', 'lib.EFFECTS[] has lost "zap"'],
  "a result that is now read-only": ["Kind[]", "readonly Kind[]", "lib.kinds() is now read-only"],
  "a result that is now awaited": ["memory(): Store", "memory(): Promise<Store>", "Store.read is gone"],
  "a shorter tuple": [
    "[number, number]",
    "[number]",
    "lib.place() was [number, number], and is now [number]",
  ],
  "a poorer collection": [
    "ReadonlyMap<string, readonly Event[]>",
    "ReadonlySet<string>",
    "lib.play() was ReadonlyMap<K, V>, and is now ReadonlySet<T>",
  ],
  "a field that can only be read": [
    "fear: number",
    "get fear(): number",
    "Monster.fear can no longer be set",
  ],
  "a member that is now private": ["fear: number", "private fear: number", "Monster.fear is gone"],
  "a lost static member": ["static count: number", "", "Monster.count is gone"],
  "a private constructor": ["constructor", "private constructor", "new Monster can no longer be called"],
  "a generic type's lost member": ["value: Value; map", "map", "Box.value is gone"],
  "a tighter bound": [
    "extends object",
    "extends string",
    "lib.box(value) was Value, and is now Value",
    "Box<1> was Value, and is now Value",
  ],
};

const folder = mkdtempSync(join(tmpdir(), "amulets-surface-"));
const write = (name: string, text: string) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};
const old = write("old.d.ts", OLD);
const cases = Object.entries(CASES).map(([name, [from, to, ...breaks]], index) => ({
  name,
  from,
  breaks,
  verdict: breaks.length > 0 ? "finds" : "allows",
  now: write(`${index}.d.ts`, OLD.replace(from, to)),
}));
const modules = new Modules([old, ...cases.map(({ now }) => now)]);
rmSync(folder, { recursive: true });

it.each(cases)("$verdict $name", ({ from, now, breaks }) => {
  expect(OLD).toContain(from);
  expect(breaksOf(modules, [{ specifier: "lib", old, now }], ["lib.Kind"])).toEqual(breaks);
});
