import type { Update } from '../../../engine/driver.ts';
import type { Player } from '../../../formats/player.ts';
import type { Question } from '../../../formats/questions.ts';
import type { Message } from '../../../text/message.ts';
import { announce } from '../../ui/announcer.ts';
import { RulesSession } from '../../ui/play/rules-session.ts';
import { today } from '../../ui/play/today.ts';
import type { Services } from '../../ui/services.ts';
import { Watched } from '../../ui/watched.ts';
import { HEARTS, withTimeSpent } from '../rules/boss.ts';
import { brightnessOf } from '../rules/plan.ts';
import type { Quiz, QuizView } from '../rules/quiz.ts';
import type { Bookmark } from '../rules/saves.ts';
import type { QuizEvent } from '../rules/state.ts';
import type { Assets, Source } from './assets.ts';
import type { Journal } from './journal.ts';
import { QuizScene } from './scene/scene.ts';

/** What a sitting is played with. */
export interface Table {
  assets: Assets;
  journal: Journal;
  player: Player;
  source: Source;
  /** The questions that have come from the server. */
  served: readonly Question[];
}

const EFFECTS: Partial<Record<QuizEvent['type'], string>> = {
  shown: 'lid',
  closed: 'back',
  emptied: 'coin',
  darkened: 'hurt',
  unlocked: 'unlock',
  locked: 'locked',
  left: 'door',
  won: 'fanfare',
  lost: 'defeat',
  'boss-hit': 'strong-hit',
  'boss-struck': 'hurt',
  'boss-beaten': 'battle-won',
};

function tuneOf({ phase, fight }: QuizView): string | null {
  if (fight) return 'boss';
  if (phase.kind === 'lost' || phase.kind === 'fading') return null;
  return phase.kind === 'won' ? 'victory' : 'quiz';
}

/** What a miss has cost, which only the meters and the picture show. */
function lossIn({ type }: QuizEvent, { misses, fight }: QuizView): Message | null {
  if (type === 'darkened') return { key: 'quiz.brightness', params: { percent: brightnessOf({ misses }) } };
  return type === 'boss-struck' && fight
    ? { key: 'quiz.hearts', params: { left: HEARTS - fight.misses } }
    : null;
}

const isOnFoot = ({ phase }: QuizView): boolean => phase.kind === 'exploring';

/** One sitting in the dungeon. */
export class Session extends RulesSession<Quiz> {
  /** Every view, for the picture. */
  readonly moving = new Watched<QuizView | null>(null);
  /** Only those that change more than where the hero is, for the screens. */
  readonly shown = new Watched<QuizView | null>(null);
  readonly scene: QuizScene;

  private constructor(
    private readonly services: Services,
    readonly table: Table,
    private kept: Bookmark,
  ) {
    super(new Worker(new URL('../../../workers/quiz.ts', import.meta.url)));
    const clock = { tick: () => this.tick(), paused: () => this.paused.value };
    this.scene = new QuizScene(table.assets, table.player.look, clock);
  }

  /** Rejects if the rules cannot be fetched. */
  static async open(services: Services, table: Table, bookmark: Bookmark): Promise<Session> {
    const { assets, journal, player, source } = table;
    const session = new Session(services, table, bookmark);
    const { met, missed } = journal.history;
    await session.start({
      ...bookmark,
      dungeon: assets.dungeon,
      questions: source.pack.questions,
      past: { met, missed },
      day: today(),
      bossTimer: player.preferences.bossTimer,
    });
    journal.keep(bookmark);
    return session;
  }

  /** The run as it stands, with the hero where last seen and the boss's clock where it has got to. */
  bookmark(): Bookmark {
    const { run, place } = this.kept;
    const view = this.moving.value;
    if (!view) return { run, place };
    return {
      run: withTimeSpent(run, view.phase, this.tick()),
      place: { ...place, position: view.hero.position },
    };
  }

  protected receive({ view, events, tick }: Update<Quiz>): void {
    const { sound, phrasebook } = this.services;
    const { text } = phrasebook.shown.value;
    const { journal } = this.table;
    const before = this.shown.value;
    // News is up for one screen, and the news of a doorway is for the room beyond.
    if (before?.phase.kind !== view.phase.kind && before?.phase.kind !== 'entering') journal.announced();
    for (const event of events) {
      const effect = EFFECTS[event.type];
      if (effect) sound.play(effect);
      const loss = lossIn(event, view);
      if (loss) announce(text.text(loss));
      if (event.type === 'shown') journal.met(event.id);
      else if (event.type === 'answered') journal.answered(event.attempt);
      else if (event.type === 'progress') {
        journal.keep(event, event.place.stage > this.kept.place.stage);
        this.kept = event;
      }
    }
    sound.music(tuneOf(view));
    this.scene.show(view, events, tick);
    this.moving.set(view);
    const onlyWalked = before && isOnFoot(before) && isOnFoot(view) && before.reach === view.reach;
    if (!onlyWalked) this.shown.set(view);
  }
}
