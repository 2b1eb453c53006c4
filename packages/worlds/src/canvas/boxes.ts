export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function overlaps(one: Box, other: Box): boolean {
  return (
    one.left < other.left + other.width &&
    other.left < one.left + one.width &&
    one.top < other.top + other.height &&
    other.top < one.top + one.height
  );
}

/** Raised until it is clear of those already placed. Undefined if that takes it further than `mostRise`. */
export function raiseClear(box: Box, placed: readonly Box[], mostRise: number): Box | undefined {
  if (mostRise < 0) return undefined;
  const inTheWay = placed.find((other) => overlaps(box, other));
  if (!inTheWay) return box;
  const top = inTheWay.top - box.height;
  return raiseClear({ ...box, top }, placed, mostRise - (box.top - top));
}
