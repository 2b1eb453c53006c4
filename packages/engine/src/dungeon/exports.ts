export type { JourneyView } from "./journey-view.js";
