export const floorHandlers = {};
