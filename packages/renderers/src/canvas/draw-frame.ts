import { drawEffect } from "./draw-effects.js";
import { drawGround } from "./ground.js";
import { drawFieldGlyphs } from "./ground-paint.js";
import type { Art, Patch } from "./ground-stamps.js";
import { drawMarksAbove, drawMarksBelow } from "./marks.js";
import { type Motion, type Playing, withLunge } from "./motion.js";
import { type Frame, VOID } from "./paint.js";
import type { Stamps } from "./stamps.js";
import { drawBadges, drawThing } from "./things.js";
import { drawCountdown, drawThreats } from "./threats.js";

interface Moment {
  readonly patches: readonly Patch[];
  readonly stamps: Stamps;
  readonly art: Art | undefined;
  readonly motion: Motion;
  readonly playing: readonly Playing[];
  readonly now: number;
  readonly isStill: boolean;
}

/** Every layer, from the ground up. Gives the milliseconds until a fire on the screen flickers, if there is one. */
export function drawFrame(frame: Frame, moment: Moment): number | undefined {
  const { pen, scene } = frame;
  const { patches, stamps, motion, playing, now, isStill } = moment;
  const art = scene.ground && moment.art;
  const fieldArt = stamps.tileset && art;
  const fireTime = isStill ? 0 : now;

  pen.fillStyle = VOID;
  pen.fillRect(0, 0, frame.width, frame.height);
  drawGround(frame, patches, stamps, motion.heroAt(scene, now));
  art?.drawTurning(frame);
  const flickersIn = fieldArt?.drawFields(frame, stamps, fireTime);
  if (scene.ground && !fieldArt) drawFieldGlyphs(frame, stamps);
  drawThreats(frame, stamps);
  drawMarksBelow(frame);
  for (const thing of scene.things) {
    const place = motion.placeOf(scene, thing, now);
    const isCreature = thing.type === "hero" || thing.type === "monster";
    drawThing(frame, stamps, thing, isCreature ? withLunge(scene, thing.cell, place, playing) : place);
  }
  fieldArt?.drawFlamesAtFeet(frame, stamps, fireTime);
  drawMarksAbove(frame);
  // Last, or the cursor would hide those of the very creature that it is on.
  for (const thing of scene.things) {
    const place = motion.placeOf(scene, thing, now);
    drawBadges(frame, thing, place);
    drawCountdown(frame, thing, place);
  }
  for (const effect of playing) drawEffect(frame, stamps, effect, isStill);
  return flickersIn;
}
