import type { WorldContent } from "../content/content.js";
import type { Monster, Npc, Player, Swing, View } from "../generated/amulets/wire/v1/wire_pb.js";
import { findLand, type Land } from "../lands/lands.js";
import { experienceFor, levelAt } from "../simulation/levels.js";
import { fromCentimetres, fromYawSteps, TICK_MS } from "../wire/units.js";
import type { Fighter, Scene, SeenMonster, SeenNpc, SeenPlayer } from "./scene.js";
import { Track } from "./track.js";

interface Known<Sent> {
  /** As of its coming or the last snapshot, for the slow fields. */
  slow: Sent;
  health: number;
  readonly track: Track;
  swing?: { readonly sent: Swing; readonly tick: number };
}

type ById<Sent> = Map<number, Known<Sent>>;

/** The scene is drawn this far in the past, so that there is nearly always a later frame to move towards. */
const DELAY_TICKS: number = 2;

/** What the frames of one connection add up to. Times are the caller's, in milliseconds. */
export class KnownWorld {
  land: Land | undefined;
  experience: number = 0;
  private players: ById<Player> = new Map();
  private monsters: ById<Monster> = new Map();
  private npcs: readonly Npc[] = [];
  private tick: number = 0;
  /** The caller's time at the world's tick 0. */
  private epoch: number | undefined;

  constructor(
    private readonly content: WorldContent,
    readonly selfId: number,
  ) {}

  takeSnapshot(view: View, now: number): void {
    const land = findLand(view.land);
    const earlier = land === this.land ? { players: this.players, monsters: this.monsters } : undefined;
    this.players = renewed(view.players, earlier?.players);
    this.monsters = renewed(view.monsters, earlier?.monsters);
    this.npcs = view.npcs;
    this.land = land;
    this.experience = view.experience;
    this.takeUpdate(view, now);
  }

  takeUpdate(view: View, now: number): void {
    for (const sent of view.players) follow(this.players, view, sent);
    for (const sent of view.monsters) follow(this.monsters, view, sent);
    for (const sent of view.swings) {
      const known = this.players.get(sent.attacker) ?? this.monsters.get(sent.attacker);
      if (known) known.swing = { sent, tick: view.tick };
    }
    for (const id of view.gone) this.players.delete(id);
    this.tick = view.tick;
    // Eased, so that one late frame doesn't jolt the picture. Sparser frames are drawn further in the past.
    const epoch = now - (view.tick - view.skipped) * TICK_MS;
    const isAdrift = this.epoch === undefined || Math.abs(epoch - this.epoch) > 10 * TICK_MS;
    this.epoch = isAdrift ? epoch : this.epoch! + (epoch - this.epoch!) * 0.1;
  }

  /** Without a time, the newest that is known. */
  scene(now?: number): Scene | undefined {
    const self = this.players.get(this.selfId);
    if (!this.land || !self) return undefined;
    const tick = now === undefined ? this.tick : (now - this.epoch!) / TICK_MS - DELAY_TICKS;
    const level = levelAt(this.experience);
    return {
      land: this.land,
      self: { ...this.seePlayer(self, tick), level },
      experience: {
        total: this.experience,
        levelStart: experienceFor(level),
        nextLevel: experienceFor(level + 1),
      },
      players: [...this.players.values()]
        .filter((known) => known !== self)
        .map((known) => this.seePlayer(known, tick)),
      monsters: [...this.monsters.values()].map((known) => this.seeMonster(known, tick)),
      npcs: this.npcs.map((npc) => this.seeNpc(npc)),
    };
  }

  npcName(id: number): string {
    const npc = this.npcs.find((each) => each.id === id);
    return npc ? this.seeNpc(npc).name : "";
  }

  private seePlayer(known: Known<Player>, tick: number): SeenPlayer {
    const item = this.content.items.get(known.slow.weapon);
    const weapon = item && { id: item.id, name: item.name, look: item.look };
    return Object.assign(seeFighter(known, known.slow.name, tick), { weapon });
  }

  private seeMonster(known: Known<Monster>, tick: number): SeenMonster {
    const kind = this.content.monsterKinds.get(known.slow.kind);
    return Object.assign(seeFighter(known, kind?.name ?? "", tick), {
      kind: known.slow.kind,
      look: kind?.look,
    });
  }

  private seeNpc({ id, kind, x, z, yaw }: Npc): SeenNpc {
    const { name = "", talks = false, look } = this.content.npcKinds.get(kind) ?? {};
    const pose = { x: fromCentimetres(x), z: fromCentimetres(z), yaw: fromYawSteps(yaw) };
    return { id, kind, name, talks, color: look?.color ?? 0, radius: look?.radius ?? 0, ...pose };
  }
}

function newcomer<Sent extends Player | Monster>(slow: Sent): Known<Sent> {
  return { slow, health: slow.health, track: new Track() };
}

function renewed<Sent extends Player | Monster>(sent: readonly Sent[], earlier?: ById<Sent>): ById<Sent> {
  return new Map(sent.map((slow) => [slow.id, { ...(earlier?.get(slow.id) ?? newcomer(slow)), slow }]));
}

function follow<Sent extends Player | Monster>(all: ById<Sent>, view: View, sent: Sent): void {
  const known = all.get(sent.id) ?? newcomer(sent);
  all.set(sent.id, known);
  known.health = sent.health;
  known.track.add(view, sent);
}

function seeFighter(
  { slow, health, track, swing }: Known<Player | Monster>,
  name: string,
  tick: number,
): Fighter {
  const { x, z, yaw } = track.at(tick);
  const lengthMs = swing ? Math.max(swing.sent.swingMs, swing.sent.hitMs, TICK_MS) : 1;
  // Health is shown as soon as it is known, so a swing is too: its blow then lands as the health drops.
  const progress = swing ? ((tick + DELAY_TICKS - swing.tick) * TICK_MS) / lengthMs : 1;
  const shown =
    swing && progress < 1 && health > 0
      ? { progress: Math.max(0, progress), hitAt: swing.sent.hitMs / lengthMs }
      : undefined;
  return {
    id: slow.id,
    name,
    x,
    z,
    yaw,
    level: slow.level,
    health,
    maxHealth: Math.max(slow.maxHealth, health),
    swing: shown,
  };
}
