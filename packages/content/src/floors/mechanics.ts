export const floorMechanics = {};
