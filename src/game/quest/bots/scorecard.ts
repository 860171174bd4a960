import { creatureOf } from '../rules/lookup.ts';
import type { QuestCommand, QuestEvent, QuestState } from '../rules/state.ts';

export interface LevelCard {
  ticks: number;
  /** The ticks spent thinking about a problem. */
  mathsTicks: number;
  problems: number;
  right: number;
  defeats: number;
}

/** One command of a bot's, or with null one wait for an animation. */
interface Step {
  level: string;
  command: QuestCommand | null;
  ticks: number;
  events: readonly QuestEvent[];
}

/** The animation and the presses that lie between a right answer and the next problem of the same fight. */
interface Gap {
  ticks: number;
  presses: number;
}

/** What is measured of one game. */
export class Scorecard {
  readonly levels: Record<string, LevelCard> = {};
  readonly skills = new Set<string>();
  readonly widestGap: Gap = { ticks: 0, presses: 0 };
  bossesBeaten = 0;
  firstFriendTick: number | null = null;
  private gap: Gap | null = null;

  of(level: string): LevelCard {
    return (this.levels[level] ??= { ticks: 0, mathsTicks: 0, problems: 0, right: 0, defeats: 0 });
  }

  total(figure: keyof LevelCard): number {
    return Object.values(this.levels).reduce((sum, card) => sum + card[figure], 0);
  }

  /** `state` is as the step has left it. */
  add({ level, command, ticks, events }: Step, state: QuestState): void {
    const card = this.of(level);
    card.ticks += ticks;
    if (command?.type === 'answer') card.mathsTicks += ticks;
    this.widenGap(command, ticks, state);
    for (const event of events) {
      if (event.type === 'defeated') card.defeats++;
      if (event.type === 'befriended') this.firstFriendTick ??= state.tick;
      if (event.type === 'enemy-down' && creatureOf(state.content, event.creature).boss) this.bossesBeaten++;
      if (event.type !== 'answered') continue;
      const { skill, verdict } = event.attempt;
      card.problems++;
      card.right += Number(verdict === 'right');
      if (skill) this.skills.add(skill);
      this.gap = verdict === 'right' && state.battle ? { ticks: 0, presses: 0 } : null;
    }
  }

  /** A detour to the bag is the player's own choice, and is not counted. A worked example counts as the problem. */
  private widenGap(command: QuestCommand | null, ticks: number, { battle, phase }: QuestState): void {
    const { gap, widestGap } = this;
    if (!battle) this.gap = null;
    if (!gap || !battle || command?.type === 'item') return;
    if (command) gap.presses++;
    else gap.ticks += ticks;
    if (phase.kind !== 'problem' && phase.kind !== 'example') return;
    widestGap.ticks = Math.max(widestGap.ticks, gap.ticks);
    widestGap.presses = Math.max(widestGap.presses, gap.presses);
    this.gap = null;
  }
}
