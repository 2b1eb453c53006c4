/** Rises whenever the same content and actions would play differently. */
export const ENGINE_VERSION: number = 1;
