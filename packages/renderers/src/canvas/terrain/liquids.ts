// What fills a hollow in the floor, and so has a bank. Each has a pattern of its own, to be told without colour.
import { NORTH } from "../brush.js";
import { shade } from "../paint.js";
import { curve, flood, tone, wash, within } from "./outline.js";
import type { Painter, Plot } from "./styles.js";

const BANK: number = 0.11;

export const paintWater: Painter = (brush, { color }, { shore }) => {
  flood(brush, shore, 0.01, "rgb(8 14 20 / 0.4)");
  flood(brush, shore, BANK - 0.04, tone(color, 1.45, 0.8));
  within(brush, shore, BANK, () => {
    brush.box(tone(color, 0.58), 0, 0, 1, 1);
    // The bed shows through.
    for (let stone = 0; stone < 4; stone++)
      brush.blob(tone(color, 0.51), brush.between(0.12, 0.88), brush.between(0.1, 0.9), 0.08, 0.05);
    const [x, y] = [brush.between(0.15, 0.45), brush.between(0.3, 0.7)];
    curve(brush, tone(color, 1.4, 0.7), 0.035, `M${x} ${y}q.09 -.06 .18 0t.18 0`);
  });
};

export const paintDeep: Painter = (brush, feature, plot) => {
  const { color } = feature;
  paintWater(brush, plot.beside?.style === "water" ? plot.beside : feature, plot);
  wash(brush, plot.open, tone(color, 0.38, 0.42), 0.08);
  within(brush, plot.open, 0.24, () => {
    brush.box(tone(color, 0.38), 0, 0, 1, 1);
    for (const row of [0.3, 0.68]) {
      const [x, y] = [brush.between(0.08, 0.4), row + brush.between(-0.08, 0.08)];
      curve(brush, tone(color, 1.1, 0.75), 0.04, `M${x} ${y}q.1 .02 .13 -.08q.12 .17 .25 0q.03 .1 .13 .08`);
    }
  });
};

export const paintLava: Painter = (brush, { color }, { shore }) => {
  brush.box(tone(color, 0.12, 0.55), 0, 0, 1, 1);
  flood(brush, shore, 0, tone(color, 0.16));
  flood(brush, shore, BANK - 0.03, tone(color, 0.55));
  within(brush, shore, BANK + 0.03, () => {
    brush.box(tone(color, 0.86), 0, 0, 1, 1);
    for (const row of [0.17, 0.5, 0.83]) {
      const flow = `M${brush.between(0.08, 0.4)} ${row + brush.between(-0.04, 0.04)}q.13 -.12 .26 0t.26 0`;
      const isHot = brush.between(0, 1) < 0.55;
      curve(brush, tone(color, isHot ? 1 : 0.7), 0.17, flow);
      curve(brush, isHot ? "#ffe488" : tone(color, 0.4), 0.055, flow);
    }
  });
};

export const paintMud: Painter = (brush, { color }, { shore }) => {
  flood(brush, shore, 0.03, tone(color, 0.16, 0.8));
  flood(brush, shore, 0.08, tone(color, 0.44));
  within(brush, shore, BANK, () => {
    for (let bubble = 0; bubble < 3; bubble++) {
      const [x, y, radius] = [brush.between(0.2, 0.8), 0.2 + bubble * 0.3, brush.between(0.06, 0.13)];
      brush.blob(tone(color, 0.72), x, y, radius * 1.3, radius * 0.8);
      brush.blob(tone(color, 0.28), x, y - 0.015, radius, radius * 0.55);
    }
  });
};

export const paintIce: Painter = (brush, { color }, { open }) => {
  flood(brush, open, 0.03, tone(color, 1.5, 0.85));
  within(brush, open, 0.08, () => {
    brush.box(tone(color, 0.68), 0, 0, 1, 1);
    const x = brush.between(0.15, 0.4);
    curve(brush, tone(color, 1.6, 0.5), 0.06, `M${x} .6l.35 -.35M${x + 0.2} .66l.18 -.18`);
    const bend = `${brush.between(0.3, 0.7)} ${brush.between(0.65, 0.9)}`;
    curve(brush, tone(color, 0.5), brush.hair, `M0 .8L${bend}L1 .8M${bend}L.6 1M.6 0l.1 .15`);
  });
};

export const paintChasm: Painter = (brush, { color }, plot: Plot) => {
  const { band, isCave, edges } = brush.slab;
  const rock = isCave ? band.caveFloor : band.floor;
  flood(brush, plot.shore, 0.02, shade(rock, 1.9));
  within(brush, plot.shore, 0.07, () => {
    brush.box(tone(color, 0.07), 0, 0, 1, 1);
    for (let mote = 0; mote < 2; mote++)
      brush.blob(tone(color, 0.42), brush.between(0.1, 0.9), brush.between(0.1, 0.9), 0.02, 0.02);
    if (!((plot.shore | edges) & NORTH)) return;
    // The far side, falling away.
    for (let x = 0; x < 1; x += 0.125) {
      const face = brush.pen.createLinearGradient(0, 0, 0, brush.between(0.6, 0.95));
      face.addColorStop(0, shade(rock, brush.between(0.7, 1.2)));
      face.addColorStop(1, shade(rock, 0.3, 0));
      brush.box(face, x, 0, 0.125, 1);
    }
  });
};
