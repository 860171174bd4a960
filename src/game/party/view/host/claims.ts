import type { Drawing } from '../../../../formats/party/ink.ts';
import type { Command, SeatId } from '../../rules/types.ts';
import type { Minds } from '../minds.ts';
import type { SheetId, Sheets } from './sheets.ts';

interface Look {
  sheet: number;
  drawing: Drawing;
  /** Null until the guesser has answered. */
  right: boolean | null;
  /** Whether the phone has claimed once more in the meantime. */
  again: boolean;
}

/**
 * Confirms what phones claim from the main screen's own strokes. A seat has one look under way at most, and
 * no drawing is looked at twice, so the guesser never has more than a look for each seat to work through.
 */
export class Claims {
  private readonly looks = new Map<SeatId, Look>();

  constructor(
    private readonly minds: Pick<Minds, 'look'>,
    private readonly sheets: Sheets,
    private readonly send: (command: Command) => void,
  ) {}

  hear(id: SheetId): void {
    const last = this.lookAt(id);
    if (last?.right === null) last.again = true;
    else if (last?.right !== false || last.drawing !== this.sheets.of(id).value)
      this.send({ kind: 'claim', seat: id.seat, sheet: id.sheet });
  }

  async check(id: SheetId, word: string): Promise<void> {
    if (this.lookAt(id)?.right === null) return;
    const { seat, sheet } = id;
    const look: Look = { sheet, drawing: this.sheets.of(id).value, right: null, again: false };
    this.looks.set(seat, look);
    look.right = await this.minds.look(look.drawing, word).then(
      (sight) => sight.right,
      (error: unknown) => {
        // The round waits for every verdict, so one must come.
        console.warn(error);
        return false;
      },
    );
    this.send({ kind: 'verdict', seat, sheet, right: look.right });
    if (look.again && !look.right) this.hear(id);
  }

  /** The drawing that won, which ink that was on its way must not spoil. */
  winner(seat: SeatId): { sheet: number; drawing: Drawing } | null {
    const look = this.looks.get(seat);
    return look?.right ? look : null;
  }

  private lookAt({ seat, sheet }: SheetId): Look | null {
    const look = this.looks.get(seat);
    return look?.sheet === sheet ? look : null;
  }
}
