// The subjects share one test file, since loading the engine and the game for each would take as long as they do.
import "./rogue/climb.cases.js";
import "./rogue/duels.cases.js";
import "./rogue/found.cases.js";
import "./rogue/gear.cases.js";
import "./rogue/monsters.cases.js";
import "./rogue/potions.cases.js";
import "./rogue/rings.cases.js";
import "./rogue/rules.cases.js";
import "./rogue/scrolls.cases.js";
import "./rogue/special-attacks.cases.js";
import "./rogue/sticks.cases.js";
import "./rogue/traps.cases.js";
