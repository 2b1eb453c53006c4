import type { Adventure, SketchedRoom, SketchMap } from "@amulets/adventure";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const COLUMN: number = 146;
const ROW: number = 72;
const BOX_WIDTH: number = 122;
const BOX_HEIGHT: number = 44;

interface Props {
  readonly adventure: Adventure;
  readonly sketch: SketchMap;
  /** The index of the player's room. */
  readonly here: number;
}

export function RoomMap({ adventure, sketch: { rooms, ways }, here }: Props): JSX.Element {
  const frame = useRef<HTMLElement>(null);
  const left = Math.min(0, ...rooms.map(({ column }) => column));
  const top = Math.min(0, ...rooms.map(({ row }) => row));
  const xOf = ({ column }: { column: number }): number => (column - left + 0.5) * COLUMN;
  const yOf = ({ row }: { row: number }): number => (row - top + 0.5) * ROW;
  const width = Math.max(0, ...rooms.map(xOf)) + COLUMN / 2;
  const height = Math.max(0, ...rooms.map(yOf)) + ROW / 2;
  const labelOf = ({ room }: SketchedRoom): string => {
    const { name, shortDescription } = adventure.rooms[room]!;
    return shortDescription === "-" || shortDescription === "" ? name : shortDescription;
  };

  useLayoutEffect(() => {
    const current = rooms.find(({ room }) => room === here);
    const element = frame.current;
    if (current && element)
      element.scrollTo(xOf(current) - element.clientWidth / 2, yOf(current) - element.clientHeight / 2);
  });

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <figure class="room-map panel" aria-label="Map of the rooms seen" tabIndex={0} ref={frame}>
      <div style={{ width: `${width}px`, height: `${height}px` }}>
        <svg width={width} height={height} aria-hidden="true">
          {ways.map(({ from, to, bends = [] }) => (
            <polyline
              key={`${from.room} ${to.room}`}
              class={
                Math.max(Math.abs(from.column - to.column), Math.abs(from.row - to.row)) > 1
                  ? "far"
                  : undefined
              }
              points={[from, ...bends, to].map((spot) => `${xOf(spot)},${yOf(spot)}`).join(" ")}
            />
          ))}
        </svg>
        <ul>
          {rooms.map((each) => (
            <li
              key={each.room}
              aria-current={each.room === here ? "location" : undefined}
              style={{
                left: `${xOf(each) - BOX_WIDTH / 2}px`,
                top: `${yOf(each) - BOX_HEIGHT / 2}px`,
                width: `${BOX_WIDTH}px`,
                height: `${BOX_HEIGHT}px`,
              }}
            >
              {labelOf(each)}
            </li>
          ))}
        </ul>
      </div>
    </figure>
  );
}
