import { between, pick } from '../../../../engine/core/random.ts';
import { equals, fraction, listed, square, stepped, term, tidy } from './numbers.ts';
import { templatesOf } from './template.ts';

const template = templatesOf('reinforcement-learning');

const discountedReturn = template({
  id: 'discounted-return',
  difficulty: 'easy',
  places: 2,
  draw: (random) => ({
    rewards: [between(random, 1, 10), between(random, 1, 10), pick(random, [2, 4, 5, 8, 10, 20])] as const,
    discount: pick(random, [0.5, 0.6, 0.8, 0.9]),
  }),
  pose({ rewards, discount }) {
    const [first, second, third] = rewards;
    const twice = square(discount);
    const answer = first + discount * second + twice * third;
    const ask = `With $\\gamma = ${discount}$, what is the discounted return from the start?`;
    return {
      prompts: [
        `An agent gets rewards of ${listed(rewards)}, in that order, and the episode ends. ${ask}`,
        `A robot finishes a delivery in three steps, which earn ${listed(rewards)} in turn. ${ask}`,
        `A game lasts three moves, whose rewards are ${listed(rewards)} in turn. ${ask}`,
      ],
      answer,
      mistakes: [
        [first + second + third, 'That is the plain sum, with no discount.'],
        [discount * answer, 'That discounts the first reward too.'],
        [first + discount * (second + third), 'That discounts the third reward once, not twice.'],
        [third + discount * second + twice * first, 'That discounts the early rewards, not the late ones.'],
        [discount * (first + second + third), 'That discounts the total once, not each reward by its delay.'],
        [first + second + discount * third, 'That starts discounting a step late.'],
        [first + discount * second, 'That looks just one step ahead.'],
        [answer - first, 'That leaves out the first reward.'],
      ],
      explanation: `The first reward counts in full, and each step of delay multiplies a reward by $\\gamma$ once more: $${first} + ${discount} \\times ${second} + ${tidy(twice)} \\times ${third} ${equals(answer)}$.`,
    };
  },
});

const epsilonGreedy = template({
  id: 'epsilon-greedy',
  difficulty: 'medium',
  places: 0,
  draw: (random) => ({
    epsilon: pick(random, [0.1, 0.2, 0.25, 0.3, 0.4, 0.5, 0.6]),
    actions: pick(random, [3, 4, 5, 6, 10]),
    steps: stepped(random, 100, 2400, 100),
  }),
  suits: ({ epsilon, actions, steps }) => tidy(epsilon * steps) % actions === 0,
  pose({ epsilon, actions, steps }) {
    const explored = tidy(epsilon * steps);
    const exploited = steps - explored;
    const lucky = explored / actions;
    return {
      prompts: [
        `An epsilon-greedy agent has $\\epsilon = ${epsilon}$ and explores uniformly over all ${actions} actions. In ${steps} steps with no ties, how many times is it expected to take the greedy action?`,
        `A site shows its best-rated ad, except that with probability ${epsilon} it picks uniformly among all ${actions} ads. In ${steps} visits, how many times is the best-rated ad expected to be shown?`,
      ],
      answer: exploited + lucky,
      mistakes: [
        [exploited, 'That forgets that a random pick can land on the greedy choice.'],
        [explored, 'That is the number of random picks.'],
        [steps - lucky, 'That takes away the random picks of just one other choice.'],
        [exploited + explored / (actions - 1), 'That shares the random picks among one choice too few.'],
        [exploited + steps / actions, 'That adds a share of all the steps, not of the random ones.'],
        [explored - lucky, 'That is how often some other choice is made.'],
        [explored + exploited / actions, 'That swaps the chances of exploring and exploiting.'],
      ],
      explanation: `On average, ${exploited} picks are greedy on purpose. The other ${explored} are random, and one in ${actions} of those lands on the greedy choice anyway: $${exploited} + ${fraction(explored, actions)} = ${exploited + lucky}$.`,
    };
  },
});

const qLearning = template({
  id: 'q-learning',
  difficulty: 'hard',
  places: 2,
  draw: (random) => ({
    old: between(random, 1, 12),
    reward: between(random, -3, 6),
    taken: between(random, 1, 5),
    best: between(random, 6, 10),
    rate: pick(random, [0.1, 0.2, 0.4, 0.5]),
    discount: pick(random, [0.5, 0.8, 0.9]),
  }),
  suits: ({ old, reward, best, discount }) => tidy(reward + discount * best) !== old,
  pose({ old, reward, taken, best, rate, discount }) {
    const toward = (target: number): number => old + rate * (target - old);
    const target = reward + discount * best;
    const ask = `With $\\alpha = ${rate}$ and $\\gamma = ${discount}$, what is the new $Q(s, a)$ under Q-learning?`;
    return {
      prompts: [
        `$Q(s, a) = ${old}$, and the step earns $${reward}$. The next state's two actions are valued ${taken} and ${best}, and the agent explores with the first. ${ask}`,
        `A robot makes a move with $Q(s, a) = ${old}$ and gets reward $${reward}$. From there it can go left, valued ${taken}, or right, valued ${best}. It goes left. ${ask}`,
      ],
      answer: toward(target),
      mistakes: [
        [toward(reward + discount * taken), 'That is SARSA, which uses the action taken next.'],
        [target, 'That is the target. The value moves just part of the way to it.'],
        [old + rate * target, 'That does not subtract the old value from the target.'],
        [toward(reward + best), "That does not discount the next state's value."],
        [rate * (target - old), 'That is the change in the value, not the new value.'],
        [toward(reward), "That leaves out the next state's value."],
        [
          target + rate * (old - target),
          'That gives the weight $\\alpha$ to the old value, not to the target.',
        ],
      ],
      explanation: `Q-learning uses the best next value, whatever the agent does next, so the target is $${reward} + ${discount} \\times ${best} = ${tidy(target)}$. The value moves a share $\\alpha$ of the way there: $${old} + ${rate}(${tidy(target)} - ${old}) ${equals(toward(target))}$.`,
    };
  },
});

const generalizedAdvantage = template({
  id: 'generalized-advantage',
  difficulty: 'expert',
  places: 2,
  draw: (random) => ({
    rewards: [between(random, 0, 5), between(random, 0, 10)] as const,
    values: [between(random, 1, 9), between(random, 1, 9)] as const,
    discount: pick(random, [0.5, 0.8, 0.9]),
    lambda: pick(random, [0.4, 0.5, 0.6, 0.8]),
  }),
  suits: ({ rewards, values }) => rewards[1] !== values[1],
  pose({ rewards, values, discount, lambda }) {
    const first = rewards[0] + discount * values[1] - values[0];
    const second = rewards[1] - values[1];
    const decay = discount * lambda;
    const answer = first + decay * second;
    const ask = `With $\\gamma = ${discount}$ and $\\lambda = ${lambda}$, what is the generalized advantage estimate for the first step?`;
    return {
      prompts: [
        `An episode ends after two steps, with rewards ${listed(rewards)}. The critic values the states in which they begin at ${listed(values)}. ${ask}`,
        `An agent acts in two states, valued ${listed(values)}, earns ${listed(rewards)} in turn, and reaches a terminal state. ${ask}`,
      ],
      answer,
      mistakes: [
        [first, 'That is the one-step TD error, which is the case $\\lambda = 0$.'],
        [first + discount * second, 'That is the Monte Carlo advantage, which is the case $\\lambda = 1$.'],
        [first + lambda * second, 'That decays the second error by $\\lambda$, not by $\\gamma\\lambda$.'],
        [first + second, 'That adds the two TD errors with no decay.'],
        [answer + values[0], "That is the $\\lambda$-return. Subtract the first state's value."],
        [first + decay * rewards[1], 'That uses the second reward in place of the second TD error.'],
        [(1 - lambda) * answer, 'The factor $1 - \\lambda$ weights $n$-step estimates, not TD errors.'],
      ],
      explanation: `The TD errors are $${rewards[0]} + ${discount} \\times ${values[1]} - ${values[0]} = ${tidy(first)}$ and, as a terminal state is worth 0, $${rewards[1]} - ${values[1]} = ${second}$. The later one is decayed by $\\gamma\\lambda$: $${tidy(first)} + ${tidy(decay)} \\times ${term(second)} ${equals(answer)}$.`,
    };
  },
});

export const REINFORCEMENT_LEARNING = [discountedReturn, epsilonGreedy, qLearning, generalizedAdvantage];
