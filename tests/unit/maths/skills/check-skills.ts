import { describe, expect, it } from 'vitest';
import { optionCount, PROTRACTOR_STEP, squareAt } from '../../../../src/game/maths/entry.ts';
import { boardOf } from '../../../../src/game/maths/figures/board.ts';
import { describeResponse, judge } from '../../../../src/game/maths/response.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { problemsOf, tiersOf } from './common/problems.ts';

/** In characters of English. These are what the screens are laid out for. */
const LONGEST = { prompt: 170, promptWithFigure: 110, hint: 80, step: 64, steps: 5, card: 26, mistake: 100 };
const TYPED = {
  whole: /^\d{1,7}$/,
  decimal: /^\d{1,4}(\.\d{1,3})?$/,
  money: /^\d{1,4}\.\d\d$/,
  remainder: /^\d{1,5}( R \d{1,2})?$/,
  fraction: /^\d{1,3}(\/[1-9]\d{0,2})?$/,
  mixed: /^(\d{1,3}|(\d{1,2} )?\d{1,3}\/[1-9]\d{0,2})$/,
};
const say = english.text;

/** Whether a child could give this response with the entry's own controls. */
function canEnter(entry, response) {
  const within = (least, most) => /^\d+$/.test(response) && response >= least && response <= most;
  switch (entry.kind) {
    case 'number':
      return TYPED[entry.form].test(response);
    case 'fraction':
      return TYPED[entry.form === 'fraction' ? 'fraction' : 'mixed'].test(response);
    case 'columns':
      return TYPED[entry.operation === 'divide' ? 'remainder' : 'whole'].test(response);
    case 'line':
      return within(0, entry.ticks.length - 1) && entry.ticks.length <= 25;
    case 'shade':
      return within(1, entry.parts * entry.wholes);
    case 'protractor':
      return within(5, 180) && response % PROTRACTOR_STEP === 0;
    case 'choice':
      return entry.cards.filter(({ id }) => id === response).length === 1 && entry.cards.length <= 4;
    case 'order':
      return (
        response.split(',').sort().join() ===
          entry.cards
            .map(({ id }) => id)
            .sort()
            .join() && entry.cards.length <= 5
      );
    case 'grid':
      return response.split(' ').every((name) => {
        const { x, y } = squareAt(name);
        return x >= 0 && y >= 0 && x < entry.columns && y < entry.rows && !entry.given.includes(name);
      });
  }
}

function seeFigure(figure) {
  if (!figure) return undefined;
  const marks = figure.marks.map((mark) => (mark.kind === 'text' ? { ...mark, text: say(mark.text) } : mark));
  return { ...figure, marks, description: say(figure.description) };
}

/** A problem as a child sees it: words and drawings, with no parameters and nothing that is hidden. */
export function see({ prompt, figure, entry }) {
  return {
    prompt: say(prompt),
    figure: seeFigure(figure),
    board: seeFigure(boardOf(entry)),
    kind: entry.kind,
    form: entry.form,
    unit: entry.unit && say(entry.unit),
    columns: entry.kind === 'columns' ? entry : undefined,
    ends: entry.kind === 'order' ? [say(entry.first), say(entry.last)] : undefined,
    cards: entry.cards?.map(({ id, label, figure }) => ({
      id,
      label: say(label),
      figure: seeFigure(figure),
    })),
  };
}

/** The numbers in some text, with grouping commas taken out. A fraction gives its top and then its bottom. */
export function numbersIn(text) {
  return (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((number) => Number(number.replaceAll(',', '')));
}

function figureFault(figure, sizes) {
  if (!sizes.some(([width, height]) => figure.width <= width && figure.height <= height))
    return 'is too large';
  const spots = figure.marks.flatMap(
    ({ points, spot, radius = 0 }) => points ?? [spot.map((v) => v - radius), spot.map((v) => v + radius)],
  );
  const inside = ([x, y]) => x >= 0 && y >= 0 && x <= figure.width && y <= figure.height;
  if (!spots.every(inside)) return 'has a mark outside it';
  return figure.marks.some(({ size }) => size < 8) ? 'has text that is too small' : null;
}

/** Everything that is wrong with a problem, apart from its answer. */
function faultsOf(problem) {
  const { entry, answer, figure, picture, slips } = problem;
  const shown = see(problem);
  const steps = problem.steps.map(say);
  const hint = say(problem.hint);
  const stated = say(describeResponse(entry, answer));
  const drawings = [
    shown.figure,
    seeFigure(picture),
    ...(shown.cards ?? []).map((card) => card.figure),
  ].filter(Boolean);
  const labels = (shown.cards ?? []).map(({ label }) => label);
  const words = [
    hint,
    ...steps,
    ...labels,
    ...drawings.flatMap(({ description, marks }) => [description, ...marks.map(({ text }) => text ?? '')]),
  ];
  const escaped = stated.replace(/[$.*+?()]/g, '\\$&');
  const sizes = [
    [140, 110],
    [290, 64],
    [210, 108],
  ];
  const checks = {
    'the answer is judged right': judge(problem, answer, 'en').verdict === 'right',
    'the answer can be entered': canEnter(entry, answer),
    'the last step states the answer': new RegExp(`(?<!\\d[.,/]?)${escaped}(?![.,/]?\\d)`, 'i').test(
      steps.at(-1),
    ),
    'every message is filled in': ![shown.prompt.replace('{answer}', ''), ...words].some((text) =>
      /[{}]|NaN|undefined|∞/.test(text),
    ),
    'the prompt is short':
      shown.prompt.length <= (figure || shown.board ? LONGEST.promptWithFigure : LONGEST.prompt),
    'there is one drawing at most': !(figure && (shown.board || entry.kind === 'columns')),
    'the hint is short': hint.length <= LONGEST.hint,
    'there are a few short steps':
      steps.length >= 2 &&
      steps.length <= LONGEST.steps &&
      steps.every((step) => step.length <= LONGEST.step),
    'cards differ and are short':
      new Set(labels).size === labels.length && labels.every((label) => label.length <= LONGEST.card),
    'there is something to choose': (optionCount(entry) ?? 2) >= 2,
    'each slip can be entered, and is wrong': slips.every(
      ({ response }) => canEnter(entry, response) && judge(problem, response, 'en').verdict === 'wrong',
    ),
  };
  const drawn = [
    [figure, sizes],
    [picture, sizes],
    ...(entry.cards ?? []).map((card) => [card.figure, [[60, 44]]]),
  ];
  return [
    ...Object.keys(checks)
      .filter((check) => !checks[check])
      .map((check) => `not true that ${check}`),
    ...drawn.flatMap(([one, allowed]) =>
      one && figureFault(one, allowed) ? `a figure ${figureFault(one, allowed)}` : [],
    ),
  ];
}

/**
 * Checks every tier of some skills. `solvers` has, for each skill, a function from what `see` gives to the
 * response, which must work by another route than the skill's own. For a choice it gives the ids of all the
 * cards that are right.
 */
export function checkSkills(skills, solvers) {
  describe.each(skills.map((skill) => [skill.id, skill]))('%s', (id, skill) => {
    const tiers = tiersOf(skill);

    it.each(tiers)('tier %i gives sound problems, whose answers a second method agrees with', (tier) => {
      for (const problem of problemsOf(skill, sample(40, 2000), [tier])) {
        const about = () =>
          JSON.stringify([problem.params, say(problem.prompt), problem.answer, problem.steps.map(say)]);
        const found = solvers[id](see(problem));
        const agrees =
          problem.entry.kind === 'choice'
            ? found.join() === problem.answer
            : judge(problem, String(found), 'en').verdict === 'right';
        const faults = [...faultsOf(problem), ...(agrees ? [] : [`the second method gives ${found}`])];
        if (faults.length > 0) expect(faults, about()).toEqual([]);
      }
    });

    it.each(tiers)('tier %i varies, and is built again from its recorded parameters', (tier) => {
      const problems = problemsOf(skill, 100, [tier]);
      const shown = problems.slice(0, sample(50, 100)).map((problem) => JSON.stringify(see(problem)));
      expect(new Set(shown).size).toBeGreaterThanOrEqual(10);
      const places = problems.map(({ entry, answer }) =>
        entry.kind === 'choice' ? entry.cards.findIndex((card) => card.id === answer) : answer,
      );
      expect(
        Math.max(...places.map((place) => places.filter((other) => other === place).length)),
      ).toBeLessThan(70);
      for (const problem of problems.slice(0, sample(4, 10))) {
        const recorded = JSON.parse(JSON.stringify(problem));
        expect(skill.build(recorded.params, tier)).toEqual(recorded);
      }
    });

    it('rises in three or more tiers, from below fourth grade to it', () => {
      expect(skill.tiers).toBeGreaterThanOrEqual(3);
      expect(skill.grades).toEqual([...new Set(skill.grades)].sort());
      expect(skill.grades[0]).toBeLessThan(4);
      expect(skill.grades.at(-1)).toBeGreaterThanOrEqual(4);
      expect(english.has(`skill.${id}`)).toBe(true);
    });

    it.each(skill.mistakes)('can show the mistake %s, and has words for it', (mistake) => {
      const shows = ({ slips }) => slips.some((slip) => slip.mistake === mistake);
      expect(problemsOf(skill, 40).some(shows)).toBe(true);
      expect(say({ key: `mistake.${mistake}` })).toMatch(new RegExp(`^[^{}]{10,${LONGEST.mistake}}$`));
      expect(english.has(`mistake.${mistake}.name`)).toBe(true);
    });
  });
}
