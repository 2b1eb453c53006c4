import type { Cell } from "./cell.js";

/** Cells by least priority, then least tie-break, then reading order. */
export class CellHeap {
  size: number = 0;
  private priorities: Float64Array = new Float64Array(64);
  private tieBreaks: Float64Array = new Float64Array(64);
  private cells: Int32Array = new Int32Array(64);

  push(cell: Cell, priority: number, tieBreak: number): void {
    if (this.size === this.cells.length) this.grow();
    let hole = this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.precedes(parent, cell, priority, tieBreak)) break;
      this.put(hole, this.cells[parent]!, this.priorities[parent]!, this.tieBreaks[parent]!);
      hole = parent;
    }
    this.put(hole, cell, priority, tieBreak);
  }

  pop(): Cell {
    const { cells, priorities, tieBreaks } = this;
    const first = cells[0]!;
    const size = --this.size;
    const cell = cells[size]!;
    const priority = priorities[size]!;
    const tieBreak = tieBreaks[size]!;
    let hole = 0;
    for (let child = 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && this.precedes(child + 1, cells[child]!, priorities[child]!, tieBreaks[child]!))
        child++;
      if (!this.precedes(child, cell, priority, tieBreak)) break;
      this.put(hole, cells[child]!, priorities[child]!, tieBreaks[child]!);
      hole = child;
    }
    this.put(hole, cell, priority, tieBreak);
    return first;
  }

  private precedes(index: number, cell: Cell, priority: number, tieBreak: number): boolean {
    const ownPriority = this.priorities[index]!;
    if (ownPriority !== priority) return ownPriority < priority;
    const ownTieBreak = this.tieBreaks[index]!;
    return ownTieBreak !== tieBreak ? ownTieBreak < tieBreak : this.cells[index]! < cell;
  }

  private put(index: number, cell: Cell, priority: number, tieBreak: number): void {
    this.cells[index] = cell;
    this.priorities[index] = priority;
    this.tieBreaks[index] = tieBreak;
  }

  private grow(): void {
    const { cells, priorities, tieBreaks, size } = this;
    this.cells = new Int32Array(2 * size);
    this.priorities = new Float64Array(2 * size);
    this.tieBreaks = new Float64Array(2 * size);
    this.cells.set(cells);
    this.priorities.set(priorities);
    this.tieBreaks.set(tieBreaks);
  }
}
