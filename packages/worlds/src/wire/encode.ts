// Each function writes one entry of a View.
import type { DescMessage } from "@bufbuild/protobuf";
import {
  BlowSchema,
  MonsterSchema,
  NpcSchema,
  PlayerSchema,
  ServerMessageSchema,
  SwingSchema,
  ViewSchema,
} from "../generated/amulets/wire/v1/wire_pb.js";
import { levelAt, maxHealthAt } from "../simulation/levels.js";
import type { Monster, Npc, Player, WorldEvent } from "../simulation/state.js";
import { toCentimetres, toYawSteps } from "./units.js";
import type { Writer } from "./writer.js";

function numbersOf<Schema extends DescMessage>(schema: Schema): Record<keyof Schema["field"], number> {
  const numbers = Object.fromEntries(schema.fields.map(({ localName, number }) => [localName, number]));
  return numbers as Record<keyof Schema["field"], number>;
}

export const FRAME = numbersOf(ServerMessageSchema);
export const VIEW = numbersOf(ViewSchema);
const PLAYER = numbersOf(PlayerSchema);
const MONSTER = numbersOf(MonsterSchema);
const NPC = numbersOf(NpcSchema);
const SWING = numbersOf(SwingSchema);
const BLOW = numbersOf(BlowSchema);

function writePose(
  out: Writer,
  fields: Record<"x" | "z" | "yaw", number>,
  { x, z, yaw }: Player | Monster | Npc,
): void {
  out.sint(fields.x, toCentimetres(x));
  out.sint(fields.z, toCentimetres(z));
  out.uint(fields.yaw, toYawSteps(yaw));
}

export function writePlayer(out: Writer, player: Player, withSlowFields: boolean): void {
  const start = out.open(VIEW.players);
  out.uint(PLAYER.id, player.id);
  if (withSlowFields) out.text(PLAYER.name, player.name);
  writePose(out, PLAYER, player);
  out.uint(PLAYER.health, player.health);
  if (withSlowFields) {
    const level = levelAt(player.experience);
    out.uint(PLAYER.level, level);
    out.uint(PLAYER.maxHealth, maxHealthAt(level));
    out.uint(PLAYER.weapon, player.weapon);
  }
  out.close(start);
}

export function writeMonster(out: Writer, monster: Monster, withSlowFields: boolean): void {
  const start = out.open(VIEW.monsters);
  out.uint(MONSTER.id, monster.id);
  writePose(out, MONSTER, monster);
  out.uint(MONSTER.health, monster.health);
  if (withSlowFields) {
    out.uint(MONSTER.level, monster.kind.level);
    out.uint(MONSTER.maxHealth, monster.kind.maxHealth);
    out.uint(MONSTER.kind, monster.kind.id);
  }
  out.close(start);
}

export function writeNpc(out: Writer, npc: Npc): void {
  const start = out.open(VIEW.npcs);
  out.uint(NPC.id, npc.id);
  writePose(out, NPC, npc);
  out.uint(NPC.kind, npc.kind.id);
  out.close(start);
}

export type SeenEvent = Extract<WorldEvent, { type: "swing" | "blow" }>;

export function writeEvent(out: Writer, event: SeenEvent): void {
  const start = out.open(event.type === "swing" ? VIEW.swings : VIEW.blows);
  if (event.type === "swing") {
    out.uint(SWING.attacker, event.attacker);
    out.uint(SWING.swingMs, event.swingMs);
    out.uint(SWING.hitMs, event.hitMs);
  } else {
    out.uint(BLOW.attacker, event.attacker);
    out.uint(BLOW.target, event.target);
    out.uint(BLOW.damage, event.damage);
    out.uint(BLOW.kills, Number(event.kills));
  }
  out.close(start);
}
