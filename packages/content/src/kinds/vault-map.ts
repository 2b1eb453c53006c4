/** @internal What each character of a vault's map stands for. */
export const VAULT_LEGEND: Readonly<Record<string, string>> = {
  "#": "wall",
  ".": "floor",
  "+": "door",
  S: "secret door",
  "^": "trap",
  $: "treasure",
  m: "a monster of the floor",
  G: "the guardian",
  A: "the Amulet",
  " ": "outside the vault",
};

/** A mistake in a vault's map. */
export interface MapFault {
  readonly code: string;
  readonly message: string;
  /** The cell at fault, from 0; absent if it is the map as a whole. */
  readonly cell?: Point;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

type Rows = readonly string[];

const STRAIGHT: readonly Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const AROUND: readonly Point[] = [
  ...STRAIGHT,
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

/** A terrain's `symbol`, and the plain terrain that it is `over`. */
interface Drawn {
  readonly symbol?: string | undefined;
  readonly over: string;
}

/** @internal A map with floor, wall and door in place of the symbols of terrains. */
export function plainMapOf(rows: Rows, terrains: readonly Drawn[]): string[] {
  const plain = new Map(
    terrains.map(({ symbol, over }) => [symbol, over === "wall" ? "#" : over === "door" ? "+" : "."]),
  );
  const plainOf = (symbol: string): string =>
    Object.hasOwn(VAULT_LEGEND, symbol) ? symbol : (plain.get(symbol) ?? symbol);
  return rows.map((row) => row.replace(/[!-~]/g, plainOf));
}

export function widthOf(rows: Rows): number {
  return rows.reduce((widest, row) => Math.max(widest, row.length), 0);
}

export function hasVaultSize(rows: Rows): boolean {
  const width = widthOf(rows);
  return width >= 3 && width <= 15 && rows.length >= 3 && rows.length <= 9;
}

/** @internal What is wrong with a map's size, its symbols, its walls and its way in. */
export function vaultMapFaults(rows: Rows): MapFault[] {
  if (!hasVaultSize(rows)) return [{ code: "vault-size", message: "a vault is from 3 x 3 to 15 x 9 cells" }];
  const faults: MapFault[] = [];
  const waysIn: Point[] = [];
  for (const cell of innerCells(rows)) {
    const symbol = symbolAt(rows, cell);
    const column = cell.x + 1;
    if (!Object.hasOwn(VAULT_LEGEND, symbol)) {
      const whole = String.fromCodePoint(rows[cell.y]!.codePointAt(cell.x)!);
      const isSecondHalf = /[\udc00-\udfff]/.test(symbol);
      if (!isSecondHalf)
        faults.push({ code: "vault-symbol", message: `'${whole}' isn't in a vault's legend`, cell });
      continue;
    }
    if (!meetsOutside(rows, cell, AROUND)) continue;
    if (symbol !== "+" && symbol !== "S") {
      const message = `the vault is open to the outside, at column ${column}`;
      if (!faults.some(({ code }) => code === "vault-open"))
        faults.push({ code: "vault-open", message, cell });
    } else if (meetsOutside(rows, cell, STRAIGHT)) {
      waysIn.push(cell);
    } else {
      const message = `the door at column ${column} meets the outside only at a corner`;
      faults.push({ code: "vault-corner-door", message, cell });
    }
  }
  if (waysIn.length !== 1) {
    return [...faults, { code: "vault-way-in", message: "a vault has one way in: a + or an S on its edge" }];
  }
  const cell = firstUnreached(rows, waysIn[0]!);
  if (!cell) return faults;
  const message = `the cell at column ${cell.x + 1} can't be reached from the way in`;
  return [...faults, { code: "vault-unreachable", message, cell }];
}

function symbolAt(rows: Rows, { x, y }: Point): string {
  return rows[y]?.[x] ?? " ";
}

/** Every cell but wall and outside, in reading order. */
function innerCells(rows: Rows): Point[] {
  return rows.flatMap((row, y) =>
    row.split("").flatMap((symbol, x) => ("# ".includes(symbol) ? [] : { x, y })),
  );
}

function meetsOutside(rows: Rows, { x, y }: Point, steps: readonly Point[]): boolean {
  return steps.some((step) => symbolAt(rows, { x: x + step.x, y: y + step.y }) === " ");
}

function firstUnreached(rows: Rows, wayIn: Point): Point | undefined {
  let unreached = innerCells(rows);
  const frontier = [wayIn];
  for (const from of frontier) {
    const isNear = ({ x, y }: Point): boolean => Math.abs(x - from.x) <= 1 && Math.abs(y - from.y) <= 1;
    frontier.push(...unreached.filter(isNear));
    unreached = unreached.filter((cell) => !isNear(cell));
  }
  return unreached[0];
}
