import speaker from "game-icon:speaker";
import { type AssetRow, assetRows, type PickedFile } from "@amulets/workshop";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../shared/icon.js";
import { useDesk } from "../desk.js";
import { addressOf } from "../host/assets.js";
import { pickedFile } from "../host/files.js";
import { DeleteButton } from "../parts/controls.js";
import { Dialog } from "../parts/dialog.js";
import { NoticeStrip } from "./banners.js";

/** The project's own pictures and sounds. */
export function AssetsDialog(): JSX.Element {
  const { workshop, state } = useDesk();
  const [earlierNotice] = useState(state.notice);
  const rows = assetRows(state.project, state.check);
  return (
    <Dialog title="Pictures and sounds">
      <p class="soft">
        A tile's <code>image</code> names a picture, and a sound's <code>files</code> name those in{" "}
        <code>sounds/</code>. {rows.length === 0 && `${state.project.name} has none of its own yet.`}
      </p>
      {state.notice !== earlierNotice && <NoticeStrip />}
      {rows.length > 0 && (
        <ul class="asset-list">
          {rows.map((row) => (
            <Row key={row.path} {...row} />
          ))}
        </ul>
      )}
      <FileButton kind="primary" takesMany onPick={(files): void => void workshop.openFiles(files)}>
        Add some
      </FileButton>
    </Dialog>
  );
}

function Row({ path, asset, users }: AssetRow): JSX.Element {
  const { workshop } = useDesk();
  return (
    <li>
      {/\.wav$/i.test(path) ? <Icon outline={speaker} /> : <img src={addressOf(asset, path)} alt="" />}
      <p class="grow">
        <code>{path}</code>{" "}
        <span class="soft">{users.length > 0 ? `for ${users.join(", ")}` : "not used"}</span>
      </p>
      <div class="controls">
        <FileButton kind="small quiet" onPick={([file]): void => void workshop.replaceAsset(path, file!)}>
          Replace<span class="visually-hidden"> {path}</span>
        </FileButton>
        <DeleteButton name={path} onDelete={(): void => workshop.removeAsset(path)} />
      </div>
    </li>
  );
}

interface FileButtonProps {
  readonly kind: string;
  readonly takesMany?: boolean;
  readonly children: ComponentChildren;
  onPick(files: readonly PickedFile[]): void;
}

function FileButton({ kind, takesMany, children, onPick }: FileButtonProps): JSX.Element {
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])].map((file) => pickedFile(file));
    // The same file may be picked again, once it has been redrawn.
    currentTarget.value = "";
    if (files.length > 0) onPick(files);
  };
  return (
    <label class={`button ${kind}`}>
      {children}
      <input class="visually-hidden" type="file" accept="image/*,.wav" multiple={takesMany} onChange={pick} />
    </label>
  );
}
