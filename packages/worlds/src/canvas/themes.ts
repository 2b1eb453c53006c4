import { blob, type Dice, glow, line, type Pen, pick, shade, stroke, TURN } from "./pen.js";

/** Paints something at the pen's origin, in metres. */
type Painter = (pen: Pen, dice: Dice) => void;

export interface Liquid {
  readonly deep: string;
  readonly shallow: string;
  readonly ripple: string;
  readonly mottles: readonly number[];
  readonly bank: string;
  /** What it casts on the ground around it. */
  readonly sheen: string;
}

/** @internal */
export const WATER: Liquid = {
  deep: "#12354a",
  shallow: "#2a6672",
  ripple: "#5f9fa8",
  mottles: [0x08182880, 0x2a667240],
  bank: "#5d5b40",
  sheen: "rgb(8 24 24 / 0.08)",
};
/** @internal */
export const LAVA: Liquid = {
  deep: "#a3300e",
  shallow: "#ffa23e",
  ripple: "#ffc766",
  mottles: [0x2a0c0ac0, 0x40100aa0, 0xff8a2a90],
  bank: "#160d0e",
  sheen: "rgb(255 90 30 / 0.04)",
};

/** How a land looks. Colours that are numbers are 0xRRGGBBAA. */
export interface Theme {
  readonly soil: string;
  readonly patches: readonly number[];
  readonly road: number;
  readonly stone: number;
  /** What lies beyond the land's edge. */
  readonly sea: Liquid;
  /** Of a gate that leads here, and of what drifts in the air. */
  readonly light: number;
  /** Metres a second that it drifts upwards. */
  readonly draught: number;
  /** Small things on the ground, each with how many lie in a hundred square metres. */
  readonly litter: readonly (readonly [count: number, paint: Painter])[];
}

function tuft(colors: readonly string[]): Painter {
  return (pen, dice) => {
    const height = dice(0.12, 0.26);
    pen.beginPath();
    for (const lean of [-1, 0, 1]) {
      pen.moveTo(lean * 0.04, 0);
      pen.quadraticCurveTo(lean * 0.05, -height * 0.6, lean * 0.11 + dice(0, 0.05), -height * dice(0.7, 1.1));
    }
    stroke(pen, pick(dice, colors), 0.03);
  };
}

function pebble(color: number): Painter {
  return (pen, dice) => {
    const size = dice(0.05, 0.14);
    blob(pen, "rgb(0 0 0 / 0.3)", 0.02, size * 0.35, size * 1.1, size * 0.7);
    blob(pen, shade(color, dice(0.7, 1)), 0, 0, size, size * 0.7);
  };
}

function flowers(pen: Pen, dice: Dice): void {
  const color = pick(dice, ["#ebe4d2", "#f2c572", "#9db8f0", "#e5a3c0"]);
  for (let left = dice(2, 7); left > 0; left--) {
    const [x, y] = [dice(-0.5, 0.5), dice(-0.35, 0.35)];
    line(pen, "#4d7d4e", 0.02, x, y, x, y + 0.12);
    blob(pen, color, x, y, 0.045, 0.038);
  }
}

function crack(pen: Pen, dice: Dice): void {
  const points = [0, 0];
  const heading = dice(0, TURN);
  for (let joint = 0; joint < 6; joint++) {
    const [angle, length] = [heading + dice(-1, 1), dice(0.15, 0.4)];
    points.push(points.at(-2)! + Math.cos(angle) * length, points.at(-1)! + Math.sin(angle) * length * 0.7);
  }
  if (dice(0, 1) < 0.6) {
    line(pen, "rgb(10 6 8 / 0.55)", 0.04, ...points);
    return;
  }
  glow(pen, 0xff5a1e30, points[6]!, points[7]!, 1.1);
  line(pen, "#170d0e", 0.12, ...points);
  stroke(pen, "#b8401a", 0.045);
  line(pen, "#ffb04a", 0.025, ...points.slice(4, 10));
}

function bone(pen: Pen, dice: Dice): void {
  pen.rotate(dice(0, TURN));
  line(pen, "#8a8078", 0.045, -0.14, 0, 0.14, 0);
  for (const x of [-0.15, 0.15]) for (const y of [-0.025, 0.025]) blob(pen, "#8a8078", x, y, 0.035);
}

const GREEN: Theme = {
  soil: "#27452f",
  patches: [0x4a7a3f70, 0x12302a90, 0x6b7f3a48, 0x1f524670],
  road: 0x6f6644ff,
  stone: 0x6c7878ff,
  sea: WATER,
  light: 0xb9f5a8ff,
  draught: 0.05,
  litter: [
    [130, tuft(["#3d6a41", "#47794a", "#1c3626", "#568550"])],
    [4, flowers],
    [4, pebble(0x7d8a86ff)],
  ],
};

const BURNT: Theme = {
  soil: "#2b2326",
  patches: [0x5c525570, 0x120c1090, 0x5e2a1c60, 0x463a4470],
  road: 0x574b48ff,
  stone: 0x564c52ff,
  sea: LAVA,
  light: 0xff8a3cff,
  draught: 0.7,
  litter: [
    [10, crack],
    [12, tuft(["#4b3d38", "#191214"])],
    [22, pebble(0x51474cff)],
    [1.5, bone],
  ],
};

/** @internal */
export function themeOf(landName: string): Theme {
  return landName === "Ashlands" ? BURNT : GREEN;
}
