import type { Message } from '../../../text/message.ts';
import { money } from '../../maths/numerals.ts';
import type { QuestEvent } from '../rules/state.ts';
import type { BattleView, QuestView } from '../rules/view.ts';
import { creatureName, newsOf } from './narration.ts';

function sizeUp({ health, waiting, weakness }: BattleView): Message[] {
  return [
    { key: 'told.foe', params: { health, waiting: waiting.length } },
    ...(weakness ? [{ key: `battle.weak-to.${weakness}` }] : []),
  ];
}

function linesFor(event: QuestEvent, { battle }: QuestView, level: Message): Message[] {
  // The problem's note and the list of items say these themselves.
  if (event.type === 'retype' || ('item' in event && !battle)) return [];
  if (event.type === 'hit' && battle) {
    const params = { damage: event.damage, creature: creatureName(battle.creature), health: battle.health };
    return [{ key: 'told.hit', params }];
  }
  const news = newsOf(event, level);
  if (!news) return [];
  if (event.type === 'encounter' && battle) return [news, ...sizeUp(battle)];
  const woke = event.type === 'battle-won' && event.exitWoke;
  return woke ? [{ key: 'news.battle-won', params: { money: money(event.cents) } }, news] : [news];
}

/** What a screen reader is told of one update: the message line's news, and what the picture and the meters show. */
export function commentaryOn(
  events: readonly QuestEvent[],
  view: QuestView,
  before: QuestView | undefined,
  level: Message,
): Message[] {
  const { hero, fullHealth } = view;
  const lines = events.flatMap((event) => linesFor(event, view, level));
  if (view.practice || hero.health === before?.hero.health) return lines;
  return [...lines, { key: 'told.hearts', params: { hearts: hero.health / 2, most: fullHealth / 2 } }];
}
