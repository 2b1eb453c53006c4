import type { Point } from "@amulets/worlds";
import type { WorldPainter } from "@amulets/worlds/canvas";
import { othersIn, type Someone, targetAt, type Visit } from "@amulets/worlds/client";

/** A press that lasts this long leads the player, who then stops when it ends. */
const HOLD_MS: number = 300;
const LEAD_EVERY_MS: number = 100;

interface Press {
  readonly id: number;
  readonly place: Point;
  readonly timeStamp: number;
  nextLead: number;
  hasLed: boolean;
}

/** Plays by mouse or finger: press a target to approach it, or the ground to walk there. */
export class Pointer {
  private latest: PointerEvent | undefined;
  private press: Press | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly painter: WorldPainter,
    private readonly visit: Visit,
    signal: AbortSignal,
  ) {
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.move(event), { signal });
    canvas.addEventListener("pointerleave", () => this.move(undefined), { signal });
    canvas.addEventListener("pointerup", (event) => this.up(event), { signal });
    canvas.addEventListener("pointercancel", (event) => this.up(event), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  /** Once a frame, since the land moves under a pointer that is still. Gives the target that it is over. */
  update(now: number): Someone | undefined {
    const { press, latest, visit } = this;
    const place = press && latest && now >= press.nextLead ? this.painter.placeAt(latest) : undefined;
    const self = place && visit.client.scene(now)?.self;
    if (press && place && self) {
      Object.assign(press, { nextLead: now + LEAD_EVERY_MS, hasLed: true });
      visit.steer({ x: place.x - self.x, z: place.z - self.z });
    }
    const hovered = latest && !press ? this.targetUnder(latest) : undefined;
    this.canvas.classList.toggle("on-target", hovered !== undefined);
    return hovered;
  }

  private targetUnder(event: PointerEvent): Someone | undefined {
    const [scene, place] = [this.visit.client.scene(performance.now()), this.painter.placeAt(event)];
    return scene && place && targetAt(othersIn(scene), place);
  }

  private down(event: PointerEvent): void {
    const place = this.painter.placeAt(event);
    if (event.button !== 0 || this.press || !place) return;
    const target = this.targetUnder(event);
    if (target) {
      this.visit.approach(target);
      return;
    }
    this.latest = event;
    const { pointerId: id, timeStamp } = event;
    this.press = { id, place, timeStamp, nextLead: timeStamp + HOLD_MS, hasLed: false };
    this.canvas.setPointerCapture(event.pointerId);
    this.painter.effects.mark(place, performance.now());
    this.visit.walkTo(place);
  }

  private move(event: PointerEvent | undefined): void {
    if (!this.press || event?.pointerId === this.press.id) this.latest = event;
  }

  private up({ pointerId, timeStamp }: PointerEvent): void {
    const { press } = this;
    if (pointerId !== press?.id) return;
    this.press = undefined;
    if (!press.hasLed) return;
    // On a slow device, a tap may be heard to end so late that it was taken for a hold.
    if (timeStamp - press.timeStamp < HOLD_MS) this.visit.walkTo(press.place);
    else this.visit.steer({ x: 0, z: 0 });
  }
}
