import type { Entry } from '../../../src/game/maths/entry.ts';
import { diagnose } from '../../../src/game/maths/response.ts';
import { type Sitting, sittingWhere } from '../../driver/practice.ts';
import { type Leg, type Stop, stop } from '../stop.ts';

const BATTLE = 'quest/battle';

/** For each way of answering, a skill whose hardest problems use it. */
const SKILL_FOR: Record<Entry['kind'], string> = {
  number: 'dollars-and-cents',
  fraction: 'fraction-stories',
  columns: 'long-division',
  line: 'fractions-on-line',
  shade: 'fraction-of-whole',
  order: 'order-fractions',
  choice: 'congruent-moves',
  protractor: 'protractor',
  grid: 'move-shapes',
};

export const sittingFor = (kind: Entry['kind']): Sitting =>
  sittingWhere(SKILL_FOR[kind], ({ entry }) => entry.kind === kind);

/** A sitting whose first problem has a typed answer, and a named mistake that no other could be taken for. */
export function sittingWithMistake(skill: string): Sitting & { mistake: string; response: string } {
  const slipOf = ({ problem }: Pick<Sitting, 'problem'>): Sitting['problem']['slips'][number] | undefined =>
    problem.slips.find(({ mistake, response }) => diagnose(problem, response, 'en') === mistake);
  const sitting = sittingWhere(skill, (problem) => problem.entry.kind === 'number' && slipOf({ problem }));
  const slip = slipOf(sitting);
  if (!slip) throw new Error(`"${skill}" shows no mistake.`);
  return { ...sitting, ...slip };
}

const entryStop = (kind: Entry['kind']): Stop =>
  stop(`entry-${kind}`, `${BATTLE} [data-entry=${kind}]`, (guide) => guide.practice(sittingFor(kind)));

const waysToAnswer: Leg = {
  name: 'the ways to answer',
  alike: true,
  stops: (Object.keys(SKILL_FOR) as Entry['kind'][]).map(entryStop),
};

const help: Leg = {
  name: 'help with a problem',
  stops: [
    stop('notes', `${BATTLE} .jotting`, async (guide) => {
      await guide.practice(
        sittingWhere('multi-step-stories', ({ entry, workspace }) => workspace && entry.kind === 'number'),
      );
      await guide.choose('answering.notes');
    }),
    stop('lesson-mistake', `${BATTLE} .advice`, async (guide) => {
      const sitting = sittingWithMistake('rounding');
      await guide.practice(sitting);
      await guide.tab.hands.answer(sitting.response);
    }),
    stop('glossary', 'glossary', ({ tab }) => tab.page.locator('.term').first().dispatchEvent('click')),
  ],
};

export const ENTRY_LEGS = [waysToAnswer, help];
