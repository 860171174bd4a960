import type { Drawing } from '../../../../formats/party/ink.ts';
import { Watched } from '../../../ui/watched.ts';
import { BLANK } from '../../rules/ink.ts';
import type { SeatId } from '../../rules/types.ts';
import type { Kept } from './kept.ts';

/** One of a seat's sheets. A player's view and a picture in the history are both such. */
export interface SheetId {
  seat: SeatId;
  sheet: number;
}

export function keyOf({ seat, sheet }: SheetId): string {
  return `${sheet}/${seat}`;
}

/** The main screen's own copy of every drawing. Each is watched by itself, so a stroke redraws one picture. */
export class Sheets {
  private readonly drawings = new Map<string, Watched<Drawing>>();
  private readonly unsaved = new Set<string>();

  constructor(private readonly kept: Kept) {
    for (const [key, drawing] of kept.sheets()) this.drawings.set(key, new Watched(drawing));
  }

  of(id: SheetId): Watched<Drawing> {
    const drawing = this.drawings.get(keyOf(id)) ?? new Watched(BLANK);
    this.drawings.set(keyOf(id), drawing);
    return drawing;
  }

  set(id: SheetId, drawing: Drawing): void {
    this.of(id).set(drawing);
    this.unsaved.add(keyOf(id));
  }

  discardAllBut(wanted: readonly SheetId[]): void {
    const keys = new Set(wanted.map(keyOf));
    for (const key of this.drawings.keys()) {
      if (keys.has(key)) continue;
      this.drawings.delete(key);
      this.unsaved.add(key);
    }
  }

  save(): void {
    for (const key of this.unsaved) this.kept.keepSheet(key, this.drawings.get(key)?.value ?? BLANK);
    this.unsaved.clear();
  }
}
