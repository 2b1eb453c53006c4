import type { Section, Table } from "@amulets/session";
import type { JSX } from "preact";
import { Lines } from "../description-view.js";
import { SpriteView } from "../sprite-view.js";

import { KeyCaps } from "./key-caps.js";

/** The tables under these headings list keys. */
const OF_KEYS: RegExp = /^(Keys|While watching)$/;

export function SectionView({ heading, lines, table, verbatim }: Section): JSX.Element {
  const hasKeys = OF_KEYS.test(heading ?? "");
  return (
    <div class={hasKeys ? "section of-keys" : "section"}>
      {heading && <h2 class="eyebrow">{heading}</h2>}
      {lines && <Lines lines={lines} />}
      {table && <TableView {...table} hasKeys={hasKeys} />}
      {verbatim && <pre>{verbatim}</pre>}
    </div>
  );
}

function TableView({ columns, rows, hasKeys }: Table & { hasKeys: boolean }): JSX.Element {
  return (
    <table class={columns ? "columns" : "pairs"}>
      {columns && (
        <thead>
          <tr>
            {columns.map((column, index) => (column ? <th key={index}>{column}</th> : <td key={index} />))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map(({ cells, sprite, isMarked }, row) => (
          <tr key={row} aria-current={isMarked}>
            {cells.map((cell, index) => (
              <td key={index}>
                {index === 0 && sprite && <SpriteView sprite={sprite} />}
                {hasKeys && index > 0 ? <KeyCaps keys={cell} /> : cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
