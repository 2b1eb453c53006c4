import openFolder from "game-icon:open-folder";
import papers from "game-icon:papers";
import type { JSX } from "preact";
import { Icon } from "../../shared/icon.js";
import { useDesk } from "../desk.js";
import { pickedFile } from "../host/files.js";
import { Dialog } from "../parts/dialog.js";

export function OpenDialog(): JSX.Element {
  const { workshop, show } = useDesk();
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])].map((file) => pickedFile(file));
    show({ dialog: undefined });
    if (files.length > 0) void workshop.openFiles(files);
  };
  return (
    <Dialog title="Open">
      <p class="soft">
        A whole game or a mod opens as a new project, and replaces nothing. Pictures and sounds on their own
        join the open project. You can also drop any of these on the page.
      </p>
      <div class="choices">
        <label class="choice">
          <Icon outline={papers} />
          <strong>Files or a zip</strong>
          <input class="visually-hidden" type="file" multiple onChange={open} />
        </label>
        <label class="choice">
          <Icon outline={openFolder} />
          <strong>A folder</strong>
          <input
            class="visually-hidden"
            type="file"
            ref={(input): void => input?.setAttribute("webkitdirectory", "")}
            onChange={open}
          />
        </label>
      </div>
    </Dialog>
  );
}
