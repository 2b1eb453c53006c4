/** Words around a game that its data files have no place for. */
export interface Story {
  readonly place: string;
  readonly premise: string;
  readonly bandNames: readonly string[];
}

export const SHIPPED_STORY: Story = {
  place: "The Long Ebb at Carrow Light",
  premise:
    "Three Amulets once kept the sea out. Tonight the water has left the drowned abbey, and it won't stay away.",
  bandNames: ["The Undercroft", "The Wrack", "The Drowned Choir"],
};
