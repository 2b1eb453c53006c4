export type { JourneyView, LightView } from "./journey-view.js";
