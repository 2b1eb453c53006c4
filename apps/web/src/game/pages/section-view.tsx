import type { Section, Table } from "@amulets/session";
import type { JSX } from "preact";
import { Lines } from "../description-view.js";
import { SpriteView } from "../sprite-view.js";

import { KeyCaps } from "./key-caps.js";

const KEYS_HEADING: string = "Keys";

export function SectionView({ heading, lines, table, verbatim }: Section): JSX.Element {
  return (
    <div class={heading === KEYS_HEADING ? "section of-keys" : "section"}>
      {heading && <h2 class="eyebrow">{heading}</h2>}
      {lines && <Lines lines={lines} />}
      {table && <TableView {...table} hasKeys={heading === KEYS_HEADING} />}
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
