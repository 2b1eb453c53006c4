import type { Catalog } from "@amulets/records";
import type { GameData } from "../game-data.js";

export function checkTerrain(_data: GameData, _catalog: Catalog): void {}
