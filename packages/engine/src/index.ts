export { type Action, type AimedEffect, isAction, type Question, type Refusal } from "./actions.js";
export { type Activity, type Errand, type Halt, startActivity } from "./activities/activity.js";
export { statusBehind } from "./activities/hindrances.js";
export { checkGame, type GameCheckOptions } from "./checks/check-game.js";
export { playWarnings } from "./checks/play-warnings.js";
export { trialFloorWarnings } from "./checks/trial-floors.js";
export { afterDefense, hitChance, magicDamage } from "./combat/formulas.js";
export { describeHarm, withArticle } from "./combat/harm.js";
export type { Shot } from "./combat/line-of-fire.js";
export { amountIn, type Gamble, type Matchup, matchupIn, matchupOf } from "./combat/matchup.js";
export type { Outcomes } from "./combat/outcomes.js";
export { ContentError } from "./content-error.js";
export { LARGEST_SEED } from "./dice.js";
export type { JourneyView, LightView } from "./dungeon/journey-view.js";
export type { Blow, GameEvent, Harm, MonsterRef } from "./events.js";
export { type Game, newGame } from "./game.js";
export { type Cell, COMPASS, type Direction, NO_CELL } from "./grid/index.js";
export { isAimed } from "./hero/magic.js";
export { equipmentSlotFor, shotFor, thrownDamageOf } from "./items/item.js";
export type { Condition, Ending, EquipmentSlot, Look, Running, Windup } from "./state.js";
export { checksumOf } from "./storage/checksum.js";
export { StorageError } from "./storage/envelope.js";
export { describeOrigin, type Origin, readOrigin } from "./storage/origin.js";
export {
  type Replay,
  type ReplayStep,
  readReplay,
  recordAction,
  startReplay,
  writeReplay,
} from "./storage/replay.js";
export { type LoadedGame, loadGame, saveGame } from "./storage/save.js";
export { type ReplayVerdict, verifyReplay } from "./storage/verify.js";
export type { TerrainEvent } from "./terrain/events.js";
export type { FieldView, Footing, GroundView, TideView } from "./terrain/ground-view.js";
export type { RunStart } from "./turn/start-run.js";
export { ENGINE_VERSION } from "./version.js";
export type {
  AbilityView,
  CreatureView,
  GameView,
  HeroView,
  ItemView,
  KnownTerrain,
  MapView,
  MarkView,
  MonsterView,
  PileView,
  TrapView,
} from "./view/view.js";
