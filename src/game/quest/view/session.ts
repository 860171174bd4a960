import type { Update } from '../../../engine/driver.ts';
import type { Level, Loot } from '../../../formats/level.ts';
import type { BossTimer, Player } from '../../../formats/player.ts';
import type { Theme } from '../../../formats/quest-content.ts';
import type { Message } from '../../../text/message.ts';
import { announce } from '../../ui/announcer.ts';
import { RulesSession } from '../../ui/play/rules-session.ts';
import { today } from '../../ui/play/today.ts';
import type { Services } from '../../ui/services.ts';
import { Watched } from '../../ui/watched.ts';
import { levelIn } from '../rules/checkpoint.ts';
import { isOnExpedition } from '../rules/levels.ts';
import type { Quest } from '../rules/quest.ts';
import type { QuestCommand, QuestSetup } from '../rules/state.ts';
import type { QuestView } from '../rules/view.ts';
import type { Assets } from './assets.ts';
import { commentaryOn } from './commentary.ts';
import { levelName, newsOf } from './narration.ts';
import { ownLevelName } from './own-level/name.ts';
import { QuestScene } from './scene/scene.ts';
import type { Sight } from './scene/sight.ts';
import { playCues, tuneOf } from './score.ts';

/** What the screens show: the rules' view, and what the latest events have left on the page. */
export interface Shown {
  view: QuestView;
  level: Level;
  /** What the level is called. */
  name: Message;
  news: Message | null;
  loot: Loot | null;
}

/** The save to go on from, or null for a new game; where to go; and in Practice the skills to fight on. */
export type Opening = Pick<QuestSetup, 'save' | 'goTo' | 'practice' | 'standards'>;

/** One sitting of the quest or of Practice. */
export class Session extends RulesSession<Quest> {
  readonly shown = new Watched<Shown | null>(null);
  readonly wristTop = new Watched(Infinity);
  readonly sight = new Watched<Sight | null>(null);
  readonly scene: QuestScene;
  private bossTimer: BossTimer;
  private atRest: QuestCommand | null = null;

  private constructor(
    private readonly services: Services,
    readonly assets: Assets,
    readonly player: Player,
    worker: Worker,
  ) {
    super(worker);
    this.bossTimer = player.preferences.bossTimer;
    this.scene = new QuestScene(assets, {
      tick: () => this.tick(),
      paused: () => this.paused.value,
      wristTop: () => this.wristTop.value,
      sight: () => this.sight.value,
    });
  }

  /** Rejects if the rules cannot be fetched. */
  static async open(services: Services, assets: Assets, player: Player, opening: Opening): Promise<Session> {
    const learner = await services.store.summary(player.id);
    const worker = new Worker(new URL('../../../workers/quest.ts', import.meta.url));
    const session = new Session(services, assets, player, worker);
    const { bossTimer } = player.preferences;
    const setup = {
      ...opening,
      content: assets.content,
      learner,
      locale: services.locale,
      today: today(),
      bossTimer,
    };
    await session.start(setup);
    return session;
  }

  /** For an order that the rules take only from a hero who stands still. It lapses if a battle comes first. */
  sendAtRest(command: QuestCommand): void {
    if (this.shown.value?.view.phase.kind === 'explore') this.send(command);
    else this.atRest = command;
  }

  setBossTimer(bossTimer: BossTimer): void {
    if (bossTimer !== this.bossTimer) this.send({ type: 'timer', bossTimer });
    this.bossTimer = bossTimer;
  }

  private nameOf(level: Level, { checkpoint: { expedition } }: QuestView): Message {
    const { content } = this.assets;
    if (!content.story) return ownLevelName(level);
    const depth = isOnExpedition({ content, level }) && expedition?.depth;
    return depth ? { key: 'level.expedition', params: { depth } } : levelName(level.id);
  }

  protected receive({ view, events, tick }: Update<Quest>): void {
    const { store, sound, phrasebook } = this.services;
    const { text } = phrasebook.shown.value;
    const before = this.shown.value;
    const level =
      before?.level.id === view.level
        ? before.level
        : (levelIn(this.assets.content, view.checkpoint) as Level);
    const name = this.nameOf(level, view);
    let news = before?.news ?? null;
    let loot = before?.loot ?? null;
    for (const event of events) {
      if (event.type === 'answered') void store.recordAnswer(this.player.id, event.attempt);
      playCues(sound, event, view);
      const said = newsOf(event, name);
      if (said === undefined) continue;
      news = said;
      loot = event.type === 'looted' ? event.loot : null;
    }

    announce(...commentaryOn(events, view, before?.view, name).map((line) => text.text(line)));
    sound.music(tuneOf(view, (this.assets.themes[level.theme] as Theme).music));
    this.scene.show(level, view, events, tick);
    this.shown.set({ view, level, name, news, loot });
    const order = view.battle ? null : this.atRest;
    this.atRest = null;
    if (order) this.sendAtRest(order);
  }
}
