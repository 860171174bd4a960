import type { Direction } from '../../engine/core/grid.ts';
import type { Mark, RoomMark } from './legend.ts';
import { ACROSS, DOWN, likelyMeaning } from './marks.ts';
import { combined, type PassageMark } from './passage-marks.ts';
import { quoted, type Problems } from './problems.ts';
import type { Line } from './sections.ts';

interface Place {
  char: string;
  line: number;
  row: number;
  column: number;
}

export interface DrawnRoom extends Place {
  mark: RoomMark;
  ways: Partial<Record<Direction, DrawnPassage>>;
}

export interface DrawnPassage {
  /** The western or northern end comes first. */
  ends: [DrawnRoom, DrawnRoom];
  line: number;
  mark: PassageMark;
}

/** The rooms and passages of a map, at the places on the page where they were typed. */
export interface Drawing {
  rooms: DrawnRoom[];
  passages: DrawnPassage[];
}

/** One character of a passage. */
interface Stroke extends Place {
  mark: PassageMark;
  /** Set once it is part of a passage, or has been reported. */
  settled: boolean;
}

type Cell = DrawnRoom | Stroke;

function isRoom(cell: Cell): cell is DrawnRoom {
  return cell.mark.is === 'room';
}

export function farEnd({ ends }: DrawnPassage, from: DrawnRoom): DrawnRoom {
  return ends[0] === from ? ends[1] : ends[0];
}

function cellAt(place: Place, meaning: Mark | undefined): Cell {
  const mark = meaning ?? likelyMeaning(place.char);
  const { char, line, row, column } = place;
  return mark.is === 'room'
    ? { char, line, row, column, mark, ways: {} }
    : { char, line, row, column, mark, settled: false };
}

class Tracer {
  readonly drawing: Drawing = { rooms: [], passages: [] };
  /** Each row's cells by column, from left to right. */
  private readonly grid: Map<number, Cell>[];

  constructor(
    rows: Line[],
    private readonly meanings: Map<string, Mark>,
    private readonly problems: Problems,
  ) {
    this.grid = rows.map(({ line, text }, row) => {
      const cells = new Map<number, Cell>();
      [...text].forEach((char, column) => {
        if (char !== ' ') cells.set(column, cellAt({ char, line, row, column }, meanings.get(char)));
      });
      return cells;
    });
  }

  trace(): void {
    const cells = this.grid.flatMap((row) => [...row.values()]);
    this.drawing.rooms = cells.filter(isRoom);
    // A passage down the page has no gaps, so it has the first claim to a mark that could run either way.
    for (const room of this.drawing.rooms) this.traceDown(room);
    for (const row of this.grid) this.traceAcross([...row.values()]);
    for (const cell of cells) {
      if (isRoom(cell) || cell.settled || !this.meanings.has(cell.char)) continue;
      const code = ACROSS.includes(cell.char)
        ? 'loose-across'
        : DOWN.includes(cell.char)
          ? 'loose-down'
          : 'loose-mark';
      this.problems.add(cell.line, code, { mark: quoted(cell.char), column: cell.column + 1 });
    }
  }

  private traceDown(top: DrawnRoom): void {
    const strokes: Stroke[] = [];
    for (let row = top.row + 1; ; row++) {
      const cell = this.grid[row]?.get(top.column);
      if (!cell || ACROSS.includes(cell.char)) return;
      if (isRoom(cell)) return this.join(top, cell, strokes, 'south', 'north');
      strokes.push(cell);
    }
  }

  private traceAcross(cells: Cell[]): void {
    let left: DrawnRoom | null = null;
    let strokes: Stroke[] = [];
    for (const cell of cells) {
      if (!isRoom(cell)) {
        strokes.push(cell);
        continue;
      }
      if (left) this.joinAcross(left, cell, strokes);
      left = cell;
      strokes = [];
    }
  }

  private joinAcross(left: DrawnRoom, right: DrawnRoom, strokes: Stroke[]): void {
    const width = right.column - left.column - 1;
    const taken = strokes.filter((stroke) => stroke.settled).length;
    if (width === 0) {
      this.problems.add(left.line, 'rooms-touch', { typed: quoted(left.char + right.char) });
    } else if (taken === 0) {
      if (!strokes.some(({ char }) => DOWN.includes(char))) this.join(left, right, strokes, 'east', 'west');
    } else if (
      taken < strokes.length ||
      (taken === width && !strokes.some(({ char }) => DOWN.includes(char)))
    ) {
      this.problems.add(left.line, 'passages-cross');
      for (const stroke of strokes) stroke.settled = true;
    }
  }

  private join(
    first: DrawnRoom,
    second: DrawnRoom,
    strokes: Stroke[],
    out: Direction,
    back: Direction,
  ): void {
    const stroke =
      strokes.find(({ mark }) => mark.lock) ?? strokes.find(({ mark }) => mark.oneWay) ?? strokes[0];
    if (!stroke) return;
    const { line } = stroke;
    const mark = combined(
      strokes.map((each) => each.mark),
      line,
      this.problems,
    );
    if (mark.oneWay && mark.oneWay !== out && mark.oneWay !== back) this.problems.add(line, 'arrow-astray');
    for (const used of strokes) used.settled = true;
    const passage: DrawnPassage = { ends: [first, second], line, mark };
    first.ways[out] = second.ways[back] = passage;
    this.drawing.passages.push(passage);
  }
}

export function trace(rows: Line[], meanings: Map<string, Mark>, problems: Problems): Drawing {
  const tracer = new Tracer(rows, meanings, problems);
  tracer.trace();
  return tracer.drawing;
}
