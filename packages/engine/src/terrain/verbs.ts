export const terrainHandlers = {};
