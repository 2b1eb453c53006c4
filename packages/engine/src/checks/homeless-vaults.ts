import { type GameData, includesFloor, type Rules, type VaultKind, type Warning } from "@amulets/content";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** Vaults whose floors are all of the wrong sort, or too cramped. */
export function homelessVaults({ vaults, rules, plans = [], game }: GameData): Warning[] {
  // What a plan's floors can hold depends on their dice, and a loose Amulet leaves room for a treasure vault.
  const isBeyondRules = (vault: VaultKind): boolean =>
    vault.floors.low <= rules.lastFloor &&
    (plans.length > 0 || (!vault.amulet && (game?.amuletsLie ?? "in_vaults") !== "in_vaults"));
  const rooms = largestRooms(rules);
  return vaults.flatMap((vault): Warning | [] => {
    const reason = isBeyondRules(vault) ? undefined : whyHomeless(vault, rules, rooms);
    const message = `no floor can hold the vault '${vault.id}'`;
    return reason ? { collection: "vault", id: vault.id, code: "homeless-vault", message, ...reason } : [];
  });
}

function whyHomeless(
  vault: VaultKind,
  rules: Rules,
  rooms: readonly Size[],
): Pick<Warning, "keys" | "hint"> | undefined {
  if (vault.floors.low > rules.lastFloor) {
    return {
      keys: ["floors"],
      hint: `it starts on floor ${vault.floors.low}, but the last floor is ${rules.lastFloor}`,
    };
  }
  const floors = Array.from({ length: rules.lastFloor }, (_, index) => index + 1).filter(
    (floor) => includesFloor(vault.floors, floor) && rules.amuletFloors.includes(floor) === vault.amulet,
  );
  if (floors.length === 0) {
    const rule = vault.amulet ? "an Amulet's vault goes only" : "a treasure vault never goes";
    return {
      keys: ["floors", "amulet"],
      hint: `${rule} on the amulet_floors: ${rules.amuletFloors.join(" ")}`,
    };
  }
  const width = vault.map[0]!.length + 2;
  const height = vault.map.length + 2;
  const fitsIn = (space: Size): boolean => space.width >= width && space.height >= height;
  const fitsCave = fitsIn({ width: rules.mapWidth, height: rules.mapHeight });
  const fitsRoom = rooms.some(fitsIn);
  if (floors.some((floor) => (rules.caveFloors.includes(floor) ? fitsCave : fitsRoom))) return undefined;
  return {
    keys: ["map"],
    hint: `it needs a space of ${width} x ${height}, and the rules make none so large on its floors`,
  };
}

/** The largest room that each possible piece of a floor can have, found by following every way to cut it. */
export function largestRooms(rules: Rules): Size[] {
  const { pieceMinWidth, pieceMinHeight, roomMargin } = rules;
  const uncut: Size[] = [];
  let pieces: Size[] = [{ width: rules.mapWidth - 2, height: rules.mapHeight - 2 }];
  for (let cuts = 0; cuts < rules.roomMaxCuts; cuts++) {
    // Cutting the widest piece of a height gives every width that cutting a narrower one would.
    const widestByHeight = new Map<number, number>();
    const tallestByWidth = new Map<number, number>();
    for (const { width, height } of pieces) {
      const isTall = height >= 2 * pieceMinHeight;
      if (width >= 2 * pieceMinWidth && (!isTall || width >= height)) raise(widestByHeight, height, width);
      else if (isTall) raise(tallestByWidth, width, height);
      else uncut.push({ width, height });
    }
    pieces = [
      ...[...widestByHeight].flatMap(([height, widest]) =>
        partsOf(widest, pieceMinWidth).map((width) => ({ width, height })),
      ),
      ...[...tallestByWidth].flatMap(([width, tallest]) =>
        partsOf(tallest, pieceMinHeight).map((height) => ({ width, height })),
      ),
    ];
  }
  const tallest = new Map<number, number>();
  for (const { width, height } of [...uncut, ...pieces])
    raise(tallest, width - 2 * roomMargin, height - 2 * roomMargin);
  return [...tallest].map(([width, height]) => ({ width, height }));
}

function raise(most: Map<number, number>, key: number, value: number): void {
  most.set(key, Math.max(value, most.get(key) ?? 0));
}

function partsOf(length: number, least: number): number[] {
  return Array.from({ length: length - 2 * least + 1 }, (_, index) => least + index);
}
