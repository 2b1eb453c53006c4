export { effectsOf, type Tint, type VisualEffect } from "./cues/effects.js";
export { soundsOf } from "./cues/sounds.js";
export {
  CONTROLS,
  type Control,
  canRebind,
  type Intent,
  intentOfKey,
  isIntent,
  keysFor,
  type Rebindings,
  rebind,
} from "./keys/bindings.js";
export { type KeyPress, labelOfKey, nameOfKey } from "./keys/key-press.js";
export { badgeOf } from "./scene/badges.js";
export type {
  AimPreview,
  Badge,
  Intention,
  Mood,
  Renderer,
  Scene,
  SceneTerrain,
  Sprite,
  Thing,
} from "./scene/scene.js";
export { moodOf, sceneOf } from "./scene/scene-of.js";
export {
  heroSprite,
  itemSprite,
  kindSprite,
  monsterSprite,
  terrainSprite,
  trapSprite,
} from "./scene/sprites.js";
export * from "./words/index.js";
