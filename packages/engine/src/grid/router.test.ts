import fc from "fast-check";
import { expect, it } from "vitest";
import { BLOCKED, Grid, NO_CELL, Router, UNREACHABLE } from "./index.js";
import { plainDistances, plainRoute, plainSteps } from "./testing/plain.js";
import { anyChanges, anyPlace, anyWorld, change, drawn } from "./testing/worlds.js";

it("has no route to a wall, to a place cut off, or to where it is", () => {
  const router = new Router(drawn("..#.").grid);
  expect([2, 3, 0].map((to) => router.route(0, to))).toEqual([undefined, undefined, undefined]);
  expect([2, 3, 0].map((to) => router.firstStep(0, to))).toEqual([NO_CELL, NO_CELL, NO_CELL]);
  expect(router.route(2, 0)).toEqual([1, 0]);
});

it.each([
  [{}, "bc"],
  [{ cutCorners: false }, "abdc"],
  [{ directions: 4 }, "abdc"],
] as const)("rounds a pillar with %o", (options, letters) => {
  const { grid, at } = drawn("s#c abd", options);
  expect(new Router(grid).route(at("s"), at("c"))).toEqual([...letters].map(at));
});

it("hands out routes that the caller may change", () => {
  const router = new Router(new Grid(4, 1));
  router.route(0, 3)!.fill(0);
  expect(router.route(0, 3)).toEqual([1, 2, 3]);
});

it("stays shortest however many diagonals that takes, unless told to weigh them", () => {
  // A zigzag of 200 steps along the top, and a straight way round of 204.
  const isOpen = (x: number, y: number) =>
    y < 2 ? y === x % 2 || x % 200 === 0 : y === 3 || (y === 2 && x % 200 === 0);
  const grid = new Grid(201, 4, { cost: (x, y) => (isOpen(x, y) ? 1 : BLOCKED) });
  expect(new Router(grid).route(0, 200)).toHaveLength(200);
  expect(new Router(grid, { diagonalsPerCost: 10 }).route(0, 200)).toHaveLength(204);
});

it("crosses a large open map, and a maze too long to recurse through", () => {
  const field = new Grid(700, 700);
  expect(new Router(field).route(0, field.size - 1)).toHaveLength(699);
  const isGap = (x: number, y: number) => x === (y % 4 === 1 ? 199 : 0);
  const maze = new Grid(200, 201, {
    directions: 4,
    cost: (x, y) => (y % 2 === 0 || isGap(x, y) ? 1 : BLOCKED),
  });
  expect(new Router(maze).route(0, maze.size - 1)).toHaveLength(101 * 199 + 200);
});

it("finds a cheapest route, of legal steps, in every way of moving", () => {
  const property = fc.property(anyWorld, anyPlace, anyPlace, (make, start, end) => {
    const world = make();
    const [from, to] = [start % world.grid.size, end % world.grid.size];
    const route = new Router(world.grid).route(from, to);
    const cost =
      route?.reduce((sum, cell) => sum + world.grid.cost(cell), 0) ?? (from === to ? 0 : UNREACHABLE);
    expect(cost).toBe(plainDistances(world, [from])[to]);
    for (const [index, cell] of route?.entries() ?? [])
      expect(plainSteps(world, route![index - 1] ?? from)).toContain(cell);
  });
  fc.assert(property, { numRuns: 300 });
});

it("breaks every tie as a plain A* does, at each step of a journey through a changing grid", () => {
  const anyUnit = fc.constantFrom(100, 100, 2, 5);
  const anyLegs = fc.array(fc.tuple(anyChanges, fc.nat(3)), { minLength: 2, maxLength: 5 });
  const property = fc.property(
    anyWorld,
    anyUnit,
    anyPlace,
    anyPlace,
    anyLegs,
    (make, unit, start, end, legs) => {
      const world = make();
      const { grid } = world;
      const router = new Router(grid, { diagonalsPerCost: unit });
      const to = end % grid.size;
      let from = start % grid.size;
      for (const [changes, stride] of legs) {
        change(grid, changes);
        const route = plainRoute(world, from, to, unit);
        expect(router.firstStep(from, to)).toBe(route?.[0] ?? NO_CELL);
        expect(router.route(from, to)).toEqual(route);
        from = route?.[stride] ?? from;
      }
    },
  );
  fc.assert(property, { numRuns: 400 });
});
