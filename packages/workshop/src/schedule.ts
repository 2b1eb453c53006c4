/** Calls back once, later. Gives the function that cancels it. */
export type Schedule = (callback: () => void, milliseconds: number) => () => void;
