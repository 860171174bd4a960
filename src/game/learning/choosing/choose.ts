import { chance, pick, type Random } from '../../../engine/core/random.ts';
import type { Problem } from '../../maths/problem.ts';
import { SKILLS } from '../../maths/skills.ts';
import { isMastered } from '../progress.ts';
import { ripeness } from '../review.ts';
import { skillSummary, type Summary } from '../summary.ts';
import { drawFrom, type Drawing, identity } from './drawing.ts';
import { foundationsOf, ladderOf, ownRung, rungOrFallback } from './ladder.ts';

const REVIEW_SHARE = 0.3;
/** The share of turns that ask a missed fact again, while there is one to ask. */
const SECOND_TRY_SHARE = 0.3;
/** No problem comes again within this many. */
const GAP = 3;
/** Until this many answers are in, the ratings are no reason to leave the skill that was asked for. */
const ANSWERS_BEFORE_FALLBACK = 3;

/** A child is lost in a skill when, after this many tries, its first tier gives her less than this chance. */
const TRIES_BEFORE_LOST = 5;
const LOST_BELOW = 0.5;

/** What a game wants asked. */
export interface Plan {
  /** The topic. Their prerequisites may stand in for them. */
  skills: readonly string[];
  /** The highest tier allowed, by skill. Any other skill may go to its top. */
  ceilings: Readonly<Record<string, number>>;
  /** Whether other skills that the child has met may come back. */
  review: boolean;
  /** In days since 1970. */
  today: number;
}

/** What lasts from one choice to the next. Choosing changes it. */
export interface Sitting {
  random: Random;
  /** The latest problems, so that none comes twice in a row. */
  recent: string[];
}

function isInScope({ skills, review }: Plan, skill: string): boolean {
  return skill in SKILLS && (review || skills.includes(skill) || foundationsOf(skills).includes(skill));
}

function isLost({ summary, ladder }: Drawing, skill: string): boolean {
  return skillSummary(summary, skill).tries >= TRIES_BEFORE_LOST && ladder(skill)[0].chance < LOST_BELOW;
}

function followUp(drawing: Drawing, plan: Plan): Problem | null {
  const { summary, ladder, random, recent } = drawing;
  // Following up every blind miss would leave a lost child nothing but the skills that she cannot do.
  const miss = summary.owed
    .filter(({ skill, due }) => due <= summary.rated && isInScope(plan, skill))
    .filter(({ skill, mistake }) => mistake !== null || !plan.review || !isLost(drawing, skill))
    .pop();
  if (!miss) return null;
  const [first, ...rest] = ladder(miss.skill);
  const rung = ownRung(summary, [first, ...rest.filter(({ tier }) => tier <= miss.tier)], random);
  return drawFrom({ ...drawing, recent: [...recent, identity(miss)] }, rung, miss);
}

function secondTry({ summary, ladder, random, recent }: Drawing, plan: Plan): Problem | null {
  const due = summary.shaky.filter(
    (fact) =>
      isInScope(plan, fact.skill) &&
      ladder(fact.skill).some(({ tier }) => tier === fact.tier) &&
      !recent.includes(identity(fact)),
  );
  if (due.length === 0 || !chance(random, SECOND_TRY_SHARE)) return null;
  const { skill, params, tier } = pick(random, due);
  return SKILLS[skill]?.accepts(params) ? SKILLS[skill].build(params, tier) : null;
}

/** The skill that is longest overdue, on the turns that review. */
function skillToReview({ summary, random }: Drawing, { skills, review, today }: Plan): string | undefined {
  if (!review || !chance(random, REVIEW_SHARE)) return undefined;
  return Object.entries(summary.skills)
    .filter(([skill]) => skill in SKILLS && !skills.includes(skill))
    .map(([skill, met]) => ({ skill, ripe: met.review ? ripeness(met.review, today, summary.rated) : 0 }))
    .filter(({ ripe }) => ripe >= 1)
    .sort((a, b) => b.ripe - a.ripe)[0]?.skill;
}

/** Skills not yet mastered come up twice as often. */
function skillOfTopic({ summary, random }: Drawing, { skills }: Plan): string {
  return pick(random, [...skills, ...skills.filter((skill) => !isMastered(summary, skill))]);
}

/** What may stand in for a skill that is too hard. A child who is lost gets easy skills that she has not met, too. */
function spareFor(drawing: Drawing, skill: string): string[] {
  return Object.keys(isLost(drawing, skill) ? SKILLS : drawing.summary.skills).filter((id) => id in SKILLS);
}

function fresh(drawing: Drawing, plan: Plan): Problem {
  const { summary, ladder, random, recent } = drawing;
  const skill = skillToReview(drawing, plan) ?? skillOfTopic(drawing, plan);
  // A sitting opens with what the child came for.
  const mayFallBack = recent.length > 0 && summary.rated >= ANSWERS_BEFORE_FALLBACK;
  const spare = plan.review ? spareFor(drawing, skill) : [];
  const rung = mayFallBack
    ? rungOrFallback(summary, ladder, skill, spare, random)
    : ownRung(summary, ladder(skill), random);
  return drawFrom(drawing, rung);
}

/** The next problem for a child. It reads only her summary, so the length of her record costs nothing. */
export function chooseProblem(summary: Summary, plan: Plan, sitting: Sitting): Problem {
  const { random, recent } = sitting;
  const drawing = { summary, ladder: ladderOf(summary, plan.ceilings), random, recent };
  const problem = followUp(drawing, plan) ?? secondTry(drawing, plan) ?? fresh(drawing, plan);
  sitting.recent = [...recent.slice(1 - GAP), identity(problem)];
  return problem;
}
