import { choice } from "@amulets/records";

export const terrainMechanics = {
  corners: choice(
    {
      cut: "A diagonal step or blow may pass a wall's corner.",
      block: "Nobody steps or strikes diagonally past a wall, so a doorway is entered straight.",
    },
    { default: "cut", help: "What the corners of walls do." },
  ),
};
