import { useEffect, useState } from "preact/hooks";

/** Only some browsers have it, and it refuses in a frame. */
interface WithKeyboard extends Navigator {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Gives what the player's layout calls the key in the place of a QWERTY letter. */
export function useKeyNames(): (letter: string) => string {
  const [layout, setLayout] = useState<ReadonlyMap<string, string>>();
  useEffect(() => {
    (navigator as WithKeyboard).keyboard?.getLayoutMap().then(setLayout, () => undefined);
  }, []);
  return (letter: string): string => layout?.get(`Key${letter}`)?.toUpperCase() || letter;
}
