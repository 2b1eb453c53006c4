export const terrainMechanics = {};
