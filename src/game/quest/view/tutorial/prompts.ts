import { quartersBetween } from '../../../../engine/core/grid.ts';
import type { Level, RoomId } from '../../../../formats/level.ts';
import type { Progress } from '../../../../formats/quest-save.ts';
import type { Bindable } from '../../../../formats/controls.ts';
import { isGuarded, usable } from '../../rules/explore.ts';
import { roomOf } from '../../rules/lookup.ts';
import { isHidden, lacksKey, showsLock } from '../../rules/passages.ts';
import { routesFrom } from '../../rules/routes.ts';
import type { BattleView, QuestView } from '../../rules/view.ts';

/** What leaves no mark on a save. After a reload each is asked for once more, and none bars the way. */
export type Trick = 'hint' | 'special' | 'stats' | 'shop';

export interface Prompt {
  /** Its words are `coach.ID`. */
  id: string;
  /** The button that does it, if one does. */
  press?: Bindable;
}

/** The shop waits until there is something in the purse and the basics have had their turn. */
const FIGHTS_BEFORE_SHOP = 2;

const TURNS: Record<number, Prompt> = {
  1: { id: 'turn-right', press: 'right' },
  2: { id: 'turn-around', press: 'down' },
  3: { id: 'turn-left', press: 'left' },
};

/** The trick that the player is doing at this moment. */
export function trickIn({ phase, battle }: QuestView): Trick | null {
  if (phase.kind === 'shop') return 'shop';
  if (phase.kind === 'cast' || (phase.kind === 'lesson' && battle && phase.move)) return 'special';
  return battle?.challenge?.hinted ? 'hint' : null;
}

function inBattle(
  { phase, progress }: QuestView,
  battle: BattleView,
  tried: ReadonlySet<Trick>,
): Prompt | null {
  if (phase.kind === 'choose') {
    if (battle.bonus) return { id: 'bonus' };
    const isTime = progress.cleared.length > 0 && battle.charged && !tried.has('special');
    if (isTime && battle.weakness) return { id: `special.${battle.weakness}` };
    return progress.cleared.length === 0 ? { id: 'attack', press: 'check' } : null;
  }
  if (phase.kind !== 'problem' || !battle.challenge || battle.challenge.move) return null;
  if (progress.rightAnswers === 0) return { id: 'answer' };
  return tried.has('hint') || battle.challenge.bonus ? null : { id: 'hint', press: 'square' };
}

/** Leads to the nearest room with something left in it, and to the exit when there is none. */
function onTheWay(level: Level, progress: Progress): Prompt | null {
  const routes = routesFrom(level, progress.room, (_, { lock }) => !lacksKey(progress, lock));
  const isWorthAVisit = (id: RoomId): boolean =>
    isGuarded(level, progress, id) || (roomOf(level, id).chest !== null && !progress.opened.includes(id));
  const target = [...routes.keys()].find(isWorthAVisit) ?? level.exit.room;
  const way = routes.get(target)?.first;
  if (!way) return { id: usable(level, progress) === 'sleeping-exit' ? 'wake' : 'teleport', press: 'check' };

  const passage = roomOf(level, progress.room).passages[way];
  const turn = TURNS[(quartersBetween(progress.facing, way) + 4) % 4];
  if (!passage) return null;
  if (isHidden(progress, progress.room, passage))
    return turn ? { ...turn, id: 'draft' } : { id: 'crack', press: 'up' };
  if (turn) return turn;
  if (showsLock(progress, passage)) return { id: 'unlock', press: 'up' };
  return { id: progress.visited.length === 1 ? 'first-step' : 'walk', press: 'up' };
}

function exploring(level: Level, { progress, hero }: QuestView, tried: ReadonlySet<Trick>): Prompt | null {
  if (usable(level, progress) === 'chest') return { id: 'chest', press: 'check' };
  const atExit = progress.room === level.exit.room;
  if (!tried.has('stats') && (atExit || Object.keys(hero.worn).length > 0))
    return { id: 'stats', press: 'square' };
  if (!tried.has('shop') && (atExit || progress.cleared.length >= FIGHTS_BEFORE_SHOP))
    return { id: 'shop', press: 'circle' };
  const prompt = onTheWay(level, progress);
  const ahead = roomOf(level, progress.room).passages[progress.facing];
  return prompt && lacksKey(progress, ahead?.lock) ? { ...prompt, id: 'locked' } : prompt;
}

/** The one thing to do next. It follows from where things stand, and not from a script that could be left behind. */
export function promptFor(level: Level, view: QuestView, tried: ReadonlySet<Trick>): Prompt | null {
  if (view.battle) return inBattle(view, view.battle, tried);
  return view.phase.kind === 'explore' ? exploring(level, view, tried) : null;
}
