import { clamp } from '../../../../engine/core/numbers.ts';
import { TICK_MS } from '../../../../engine/core/rules.ts';
import type { Update } from '../../../../engine/driver.ts';
import type { Drawing, Ink } from '../../../../formats/party/ink.ts';
import { RulesSession } from '../../../ui/play/rules-session.ts';
import type { Sound } from '../../../ui/services.ts';
import { Watched } from '../../../ui/watched.ts';
import { applyInk, BLANK } from '../../rules/ink.ts';
import type { TableEvent, TableGame, TableSetup, TableView, Turn } from '../../rules/table/types.ts';
import type { Minds } from '../minds.ts';

const EFFECTS: Record<TableEvent, string> = {
  ready: 'party-ready',
  go: 'party-go',
  right: 'party-right',
  close: 'party-join',
  wrong: 'refuse',
  missed: 'party-time-up',
  final: 'party-win',
};

/** One game on one device. The rules keep the score, and this keeps the pictures. */
export class Session extends RulesSession<TableGame> {
  readonly view = new Watched<TableView | null>(null);
  /** By the number of the turn's sheet. The artist's appears once it has been drawn. */
  readonly sheets = new Watched<Readonly<Record<number, Drawing>>>({});

  private constructor(
    readonly minds: Minds,
    private readonly sound: Sound,
  ) {
    super(new Worker(new URL('../../../../workers/party-table.ts', import.meta.url)));
  }

  /** Rejects if the rules cannot be fetched. */
  static async open(setup: TableSetup, minds: Minds, sound: Sound): Promise<Session> {
    const session = new Session(minds, sound);
    await session.start(setup);
    return session;
  }

  ink(ink: Ink): void {
    const view = this.view.value;
    if (view?.phase !== 'turn') return;
    const { sheet } = view.turn;
    this.keep(sheet, applyInk(this.sheets.value[sheet] ?? BLANK, ink));
  }

  /** How much of a turn's time has gone, at this moment. */
  elapsedMs({ began, limit, took }: Turn): number {
    return clamp(took ?? this.tick() - began, 0, limit) * TICK_MS;
  }

  protected receive({ view, events }: Update<TableGame>): void {
    const { sheet, word, seed } = view.turn;
    if (view.settings.mode === 'guess' && sheet !== this.view.value?.turn.sheet) {
      this.minds.draw(word, seed).then(
        (drawing) => this.keep(sheet, drawing),
        (error: unknown) => {
          console.error(error);
          this.failed.set(true);
        },
      );
    }
    for (const event of events) this.sound.play(EFFECTS[event]);
    this.view.set(view);
  }

  private keep(sheet: number, drawing: Drawing): void {
    this.sheets.set({ ...this.sheets.value, [sheet]: drawing });
  }
}

/** What every screen of a game is given. */
export interface Playing {
  session: Session;
  view: TableView;
  onPause: () => void;
}
