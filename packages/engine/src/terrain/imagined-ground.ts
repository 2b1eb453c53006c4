import type { Cell } from "../grid/index.js";
import type { RoughMaps } from "../imagine/rough-maps.js";
import type { GameState } from "../state.js";
import type { GameView } from "../view/view.js";
import { type Ground, groundOf } from "./cover.js";
import type { FieldView } from "./ground-view.js";
import { BARE, type Feature } from "./tables.js";

/** An imagined world's features and fields: learnt from the view, and put back after each trial from a log. */
export class ImaginedGround {
  readonly #state: GameState;
  readonly #maps: RoughMaps;
  readonly #ground: Ground;
  #undo: [cell: Cell, feature: Feature, due: number][] = [];
  #fields: readonly FieldView[] = [];
  #featureChanges: number = 0;
  #clock: Pick<Ground, "age" | "tideTurn" | "nextDue">;

  constructor(state: GameState, maps: RoughMaps) {
    const ground = groundOf(state.floor, state.program.behavior);
    this.#state = state;
    this.#maps = maps;
    this.#ground = ground;
    this.#clock = { age: 0, tideTurn: 0, nextDue: Infinity };
    ground.willChange = (cell: Cell): void => {
      this.#undo.push([cell, ground.features[cell]!, ground.due[cell]!]);
    };
  }

  /** After the plain terrain has been learnt. How long a cell has lasted doesn't show, so it starts afresh. */
  learn({ map, turn }: GameView, isNewFloor: boolean): void {
    const ground = this.#ground;
    const { features, due, tables } = ground;
    this.#state.floor.ground = ground;
    // The plain terrain may have taken a feature with it.
    if (isNewFloor || this.#undo.length > 0 || map.featureChanges() !== this.#featureChanges) {
      this.#featureChanges = map.featureChanges();
      for (let cell = 0; cell < features.length; cell++) {
        const kind = map.featureAt(cell);
        if (kind?.id === ground.kindAt(cell)?.id) continue;
        ground.put(cell, kind ? tables.featureOf(kind.id) : BARE);
        this.#maps.relearn(cell);
      }
    }
    this.#undo = [];
    const nextDue = ground.nextDue === Infinity ? Infinity : soonestOf(due);
    this.#clock = { age: ground.age, tideTurn: turn, nextDue };
    const fields = map.fields.map((field) => ({
      ...field,
      kind: tables.behavior.fields.get(field.kind.id)!,
    }));
    if ([...fields, ...this.#fields].some(({ kind }) => kind.opaque)) this.#maps.sight.forgetAll();
    this.#fields = fields;
  }

  /** The maps are to be rewound again afterwards, since a field may change what is in sight. */
  rewind(): void {
    const ground = this.#ground;
    if (this.#undo.length > 0) {
      for (const [cell, feature, due] of this.#undo.splice(0).reverse()) ground.put(cell, feature, due);
      this.#undo = [];
    }
    Object.assign(ground, this.#clock);
    for (const layer of ground.layers) if (!layer.isEmpty) layer.clear();
    // First, so that a doorway which a trial shut, or a cell that it flooded, takes its field back.
    this.#maps.rewind();
    for (const { kind, cell, strength } of this.#fields) ground.layerOf(kind).set(cell, strength);
    ground.isUnseen = false;
  }
}

function soonestOf(due: Int32Array): number {
  let soonest = Infinity;
  for (const age of due) if (age > 0 && age < soonest) soonest = age;
  return soonest;
}
