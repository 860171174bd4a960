import { describe, expect, it } from 'vitest';
import { createRandom, pick } from '../../../../src/engine/core/random.ts';
import { campaignOf } from '../../../../src/game/quest/rules/content.ts';
import { SPECIALS } from '../../../../src/game/quest/rules/specials/specials.ts';
import { promptFor, trickIn } from '../../../../src/game/quest/view/tutorial/prompts.ts';
import { readMessages } from '../../../../tools/messages.ts';
import { buildQuestPack } from '../../../../tools/quest-pack.ts';
import { sample } from '../../sample.ts';
import { Table } from '../table.ts';

const content = campaignOf(buildQuestPack());
const english = readMessages('en', 'quest/');
const turn = (quarters) => ({ type: 'turn', quarters });
const MOVES = { up: 'walk', check: 'use', circle: 'shop', left: turn(-1), right: turn(1), down: turn(2) };

/** Does as the prompt says, and otherwise what the screen itself asks for. */
function obey(table, prompt, tried) {
  const { phase, battle } = table.view;
  if (prompt?.id === 'stats') tried.add('stats');
  else if (phase.kind === 'explore') table.do(MOVES[prompt.press]);
  else if (phase.kind === 'shop') table.do('shop-leave');
  else if (phase.kind === 'choose') table.do({ type: 'attack', special: prompt?.id.split('special.')[1] });
  else if (phase.kind !== 'problem') table.do('continue');
  else if (prompt?.id === 'hint') table.do('hint');
  else {
    const { move, problem } = battle.challenge;
    table.do({ type: 'answer', typed: move ? SPECIALS[move].solve(problem) : problem.answer });
  }
}

/** Gives the prompts that were shown, in order. */
function follow(table, steps = 200) {
  const tried = new Set();
  const shown = [];
  for (let step = 0; step < steps && table.view.level === content.tutorial; step++) {
    tried.add(trickIn(table.view));
    const prompt = promptFor(table.state.level, table.view, tried);
    if (prompt) shown.push(prompt.id);
    obey(table, prompt, tried);
  }
  return shown;
}

describe("the tutorial's coach", () => {
  it('teaches everything to a child who does as it says', () => {
    const table = new Table(content);
    const shown = follow(table);
    const lessons = ['first-step', 'turn-right', 'chest', 'attack', 'answer', 'hint', 'stats', 'unlock'];
    expect(shown).toEqual(
      expect.arrayContaining([...lessons, 'special.division', 'shop', 'draft', 'crack', 'teleport']),
    );
    expect(shown.filter((id) => id !== 'answer' && !english[`coach.${id}`])).toEqual([]);
    expect(table.view.phase).toMatchObject({ kind: 'level-done', chests: [3, 3], secrets: [1, 1] });
  });

  it('leads to the end from wherever a child has wandered, after a reload', () => {
    for (let seed = 1; seed <= sample(20, 300); seed++) {
      const random = createRandom(seed);
      const table = new Table(content, { seed });
      follow(table, seed % 40);
      for (let step = 0; step < 12; step++)
        table.do(pick(random, ['walk', 'walk', 'flee', 'return', turn(1), turn(-1)]));
      const reloaded = table.reloaded();
      follow(reloaded);
      expect(reloaded.view.level, `seed ${seed}`).not.toBe(content.tutorial);
    }
  });
});
