import { VAULT_LEGEND } from "@amulets/content";
import { vaultPlan } from "@amulets/workshop";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { PlanView } from "../parts/plan-view.js";
import type { PreviewProps } from "./preview-props.js";
import { FindOnFloor } from "./try-bar.js";

const MOST_FAULTS_LISTED: number = 6;

export function VaultPreview({ check, subject }: PreviewProps): JSX.Element | null {
  const plan = useMemo(() => vaultPlan(check, subject.id), [check, subject.id]);
  if (!plan) return null;
  const { width, height, faults } = plan;
  const cells = faults.flatMap(({ cell }) => cell ?? []);
  const marks = cells.map(({ x, y }) => `row ${y + 1}, column ${x + 1}`).join("; ");
  return (
    <>
      <div class="well vault" style={{ "--cells": width }}>
        <PlanView
          plan={plan}
          thingSize={0.78}
          label={`The vault, ${width} by ${height} cells.${marks && ` Faulty cells: ${marks}.`}`}
        >
          {cells.map(({ x, y }) => (
            <rect key={`${x} ${y}`} class="fault" x={x} y={y} width={1} height={1} rx={0.12} />
          ))}
        </PlanView>
      </div>
      {faults.length > 0 && (
        <ul class="faults">
          {faults.slice(0, MOST_FAULTS_LISTED).map(({ message, cell }, index) => (
            <li key={index}>
              {cell && `Row ${cell.y + 1}: `}
              {message}
            </li>
          ))}
        </ul>
      )}
      <ul class="legend" aria-label="Legend">
        {Object.entries(VAULT_LEGEND).map(([symbol, meaning]) => (
          <li key={symbol}>
            <kbd>{symbol === " " ? "space" : symbol}</kbd> {meaning}
          </li>
        ))}
      </ul>
      <div class="controls">
        <FindOnFloor subject={subject} />
      </div>
    </>
  );
}
