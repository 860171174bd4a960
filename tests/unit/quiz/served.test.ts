import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { askedOf } from '../../../src/game/quiz/rules/asking.ts';
import { deal, deckOf } from '../../../src/game/quiz/rules/deal.ts';
import { assignedRun } from '../../../src/game/quiz/rules/plan.ts';
import { DUNGEON } from '../../../tools/playtest/quiz.ts';
import { buildQuestionBank } from '../../../tools/quiz-pack.ts';

const { questions } = buildQuestionBank();
const [one, two, three] = questions.filter(({ difficulty }) => difficulty === 'easy');
const foreign = { ...one, id: 'outside-1', prompt: 'From elsewhere?' };

function dealsFrom(deck, count, met = []) {
  const random = createRandom(1);
  const request = { difficulty: 'easy', computed: 0, before: [], reserved: [] };
  return Array.from({ length: count }, () => {
    const dealt = deal(random, deck, { met, missed: [] }, request);
    met.push(dealt.id);
    return dealt;
  });
}

describe('questions from the server', () => {
  it('are dealt first, once each, unless this device has met them or they are of another difficulty', () => {
    const hard = questions.find(({ difficulty }) => difficulty === 'hard');
    const ids = dealsFrom(deckOf(questions, true, null, [one, two, three, hard]), 20, [three.id]).map(
      ({ id }) => id,
    );
    expect(ids.slice(0, 2).sort()).toEqual([one.id, two.id]);
    expect(new Set([...ids, three.id, hard.id]).size).toBe(22);
  });

  it('are kept whole if the bank lacks them, so that a save can ask them offline', () => {
    const [dealt] = dealsFrom(deckOf(questions, true, null, [foreign]), 1);
    expect(askedOf(questions, dealt).question).toEqual(foreign);
  });

  it('stay out of an imported quiz, and of topics that were not chosen', () => {
    expect(dealsFrom(deckOf([two], false, null, [foreign]), 1)[0].id).toBe(two.id);
    expect(dealsFrom(deckOf(questions, true, ['nlp'], [foreign]), 1)[0].id).toMatch(/^nlp/);
  });
});

it('gives an assignment a chest for each answer, as far as the rooms and the questions go', () => {
  for (const size of [1, 2, 7, 40, questions.length])
    for (let answers = 1; answers <= 32; answers++) {
      const { stages } = assignedRun(DUNGEON, questions.slice(0, size), null, answers, 1);
      expect(stages.flatMap(({ chests }) => chests)).toHaveLength(Math.min(answers, size, 30));
      expect(stages.filter(({ chests }) => chests.length === 0)).toEqual([]);
    }
});
