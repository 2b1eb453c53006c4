import warning from "game-icon:hazard-sign";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";

export function Problem({ text }: { text: string | undefined }): JSX.Element | null {
  if (text === undefined) return null;
  return (
    <p class="problem" role="alert">
      <Icon outline={warning} /> <span>{text}</span>
    </p>
  );
}
