import { pick } from '../../../../../engine/core/random.ts';
import type { ProblemParams } from '../../../problem.ts';
import { defineSkill, type Skill, type SkillRecipe } from '../../../skill.ts';

type About = Pick<Skill, 'id' | 'standards' | 'prerequisites' | 'grades'>;
type Params = Parameters<typeof defineSkill>[0]['params'];

/** One kind of question with parameters of its own, ready to be given to a skill. */
export type Ask = (about: About) => Skill;

interface Mix<Name extends string> extends About {
  asks: Record<Name, Ask>;
  /** For each tier, the kinds of question that it draws from. One that is listed twice comes twice as often. */
  mix: NoInfer<Name>[][];
}

export function defineAsk<S extends Params>(recipe: Omit<SkillRecipe<S>, keyof About>): Ask {
  return (about) => defineSkill({ ...about, ...recipe });
}

/** A skill that asks several kinds of question. The parameter `ask` says which, and the rest are that kind's. */
export function mixedSkill<Name extends string>({ asks, mix, ...about }: Mix<Name>): Skill {
  const kinds = new Map(Object.entries<Ask>(asks).map(([name, ask]) => [name, ask(about)]));

  function kindOf(ask: unknown): Skill {
    const kind = typeof ask === 'string' && kinds.get(ask);
    if (!kind) throw new RangeError(`"${about.id}" does not ask ${JSON.stringify(ask)}.`);
    return kind;
  }

  return {
    ...about,
    tiers: about.grades.length,
    mistakes: [...new Set([...kinds.values()].flatMap((kind) => kind.mistakes))],
    draw(random, tier) {
      const names = mix[tier - 1];
      if (!names) throw new RangeError(`"${about.id}" has tiers 1 to ${mix.length}, not ${tier}.`);
      const ask = pick(random, names);
      return { ask, ...kindOf(ask).draw(random, tier) };
    },
    accepts(params) {
      const { ask, ...own } = { ...(params as ProblemParams) };
      return typeof ask === 'string' && (kinds.get(ask)?.accepts(own) ?? false);
    },
    build(params, tier) {
      const { ask, ...own } = params;
      return { ...kindOf(ask).build(own, tier), params };
    },
  };
}
