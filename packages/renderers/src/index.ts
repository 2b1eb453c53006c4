export { effectsOf } from "./cues/effects.js";
export { soundsOf } from "./cues/sounds.js";
export type { Tint, VisualEffect } from "./cues/timeline.js";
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
export { featureOf, fieldLookOf } from "./scene/ground-looks.js";
export { groundOf, groundSprite } from "./scene/ground-of.js";
export type {
  AimPreview,
  Badge,
  Feature,
  FieldLook,
  Intention,
  Mood,
  Renderer,
  Scene,
  SceneGround,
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
  NAMED_TILES,
  terrainSprite,
  trapSprite,
} from "./scene/sprites.js";
export * from "./words/index.js";
