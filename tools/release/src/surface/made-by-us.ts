const NAMES: Readonly<Record<string, string>> = {
  adventure: "Adventure Exchange Item Passage PlayState Room",
  bot: "DecisionRecord HitsRow HitsTable PlayerContext RunResult",
  content:
    "ChanceEffect ClassKind GameData Goal ItemKind KitItem LoadedContent MonsterKind Origins PotionColor RangedAttack Rules Sound Tile TrapKind VaultKind Warning",
  engine:
    "Ending Game GameEvent GameView Harm HeroView ItemView Look MapView MonsterRef MonsterView PileView Question TrapView",
  "engine/inspect": "Monster",
  lab: "Change Comparison GateResult GoalResult ReportHeader RunRecord Sweep Tally Tuning Variable",
  records: "Collection Entry FieldReader RawRecord RecordType",
  renderers: "LogLine Scene Sprite VisualEffect",
  session: "Cues Session SessionState",
  workshop: "Check Problem",
  worlds: "Item Land Monster MonsterKind Npc NpcKind Player World WorldContent WorldEvent",
  "worlds/server": "BotReport",
};

/**
 * The types that a program gets from us and hands back, and never builds. Like classes, they may gain members that
 * aren't optional. What a program may write for itself, such as a Store, a Player or an Action, must stay off the list.
 */
export const MADE_BY_US: readonly string[] = Object.entries(NAMES).flatMap(([entry, names]) =>
  names.split(" ").map((name) => `@amulets/${entry}.${name}`),
);
