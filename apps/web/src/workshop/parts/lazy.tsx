import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** A component whose script is fetched once the page has been drawn. */
export function lazy(load: () => Promise<ComponentType>): ComponentType {
  return function Lazy(): JSX.Element | null {
    const [{ Loaded, hasFailed }, setOutcome] = useState<{ Loaded?: ComponentType; hasFailed?: boolean }>({});
    useEffect(() => {
      load().then(
        (component) => setOutcome({ Loaded: component }),
        () => setOutcome({ hasFailed: true }),
      );
    }, []);
    if (hasFailed) return <p class="error">This part couldn't be loaded. Reload the page to try again.</p>;
    return Loaded ? <Loaded /> : null;
  };
}
