import { describe, expect, it } from 'vitest';
import { optionCount, PROTRACTOR_STEP, squareAt } from '../../../../src/game/maths/entry.ts';
import { boardOf } from '../../../../src/game/maths/figures/board.ts';
import { TEXT_SIZE } from '../../../../src/game/maths/figures/figure.ts';
import { describeResponse, judge } from '../../../../src/game/maths/response.ts';
import { sample } from '../../sample.ts';
import { english } from '../english.ts';
import { spanish } from '../spanish.ts';
import { problemsOf, tiersOf } from './common/problems.ts';

/** In characters of English. These are what the screens are laid out for. */
const LONGEST = { prompt: 170, promptWithFigure: 110, hint: 80, step: 64, steps: 5, card: 26, mistake: 100 };
/** The screens are tested with text 40% longer than the English, and Spanish keeps well within that. */
const LANGUAGES = [
  { name: 'English', text: english, stretch: 1 },
  { name: 'Spanish', text: spanish, stretch: 1.2 },
];
/** About how wide a letter is, as a share of the text's size. */
const LETTER_WIDTH = 0.55;
const TYPED = {
  whole: /^\d{1,7}$/,
  decimal: /^\d{1,4}(\.\d{1,3})?$/,
  money: /^\d{1,4}\.\d\d$/,
  remainder: /^\d{1,5}( R \d{1,2})?$/,
  fraction: /^\d{1,3}(\/[1-9]\d{0,2})?$/,
  mixed: /^(\d{1,3}|(\d{1,2} )?\d{1,3}\/[1-9]\d{0,2})$/,
};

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

function seeFigure(figure, say) {
  if (!figure) return undefined;
  const marks = figure.marks.map((mark) => (mark.kind === 'text' ? { ...mark, text: say(mark.text) } : mark));
  return { ...figure, marks, description: say(figure.description) };
}

function seeWith({ prompt, figure, entry }, say) {
  return {
    prompt: say(prompt),
    figure: seeFigure(figure, say),
    board: seeFigure(boardOf(entry), say),
    kind: entry.kind,
    form: entry.form,
    unit: entry.unit && say(entry.unit),
    columns: entry.kind === 'columns' ? entry : undefined,
    ends: entry.kind === 'order' ? [say(entry.first), say(entry.last)] : undefined,
    cards: entry.cards?.map(({ id, label, figure }) => ({
      id,
      label: say(label),
      figure: seeFigure(figure, say),
    })),
  };
}

/** A problem as a child sees it: words and drawings, with no parameters and nothing that is hidden. */
export const see = (problem) => seeWith(problem, english.text);

/** The numbers in some text, with grouping commas taken out. A fraction gives its top and then its bottom. */
export function numbersIn(text) {
  return (text.match(/\d+(,\d{3})*(\.\d+)?/g) ?? []).map((number) => Number(number.replaceAll(',', '')));
}

const failed = (checks) =>
  Object.keys(checks)
    .filter((check) => !checks[check])
    .map((check) => `not true that ${check}`);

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

function extentOf({ spot: [x, y], text, anchor, size = TEXT_SIZE, room }) {
  // A fraction is stacked, so it is only as wide as one of its halves.
  const widthOf = (words) => words.replace(/[\d?]+\//, '').length * size * LETTER_WIDTH;
  const lines = widthOf(text) > room ? text.split(/ (.*)/, 2) : [text];
  const width = Math.max(...lines.map(widthOf));
  const left = x - width * ({ start: 0, end: 1 }[anchor] ?? 0.5);
  return { left, right: left + width, y, size };
}

/** The places in a drawing's marks of the labels that run off it or into another label. */
function crowdedLabels({ width, marks }) {
  const extents = marks.map((mark) => mark.kind === 'text' && extentOf(mark));
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < (a.size + b.size) / 2 - 1;
  return extents.flatMap((one, i) =>
    one &&
    (one.left < -1 ||
      one.right > width + 1 ||
      extents.some((other, j) => other && j !== i && meet(one, other)))
      ? [i]
      : [],
  );
}

/** The labels of a figure that fit in English and do not in another language. */
function labelsThatOutgrow(figure, say) {
  const translated = seeFigure(figure, say);
  const crowded = crowdedLabels(translated);
  const already = crowded.length > 0 ? crowdedLabels(seeFigure(figure, english.text)) : [];
  return crowded.filter((i) => !already.includes(i)).map((i) => translated.marks[i].text);
}

/** Everything that is wrong with a problem's words in one language. */
function wordingFaults(problem, { name, text: { text: say }, stretch }) {
  const { entry, answer, figure, picture } = problem;
  const shown = seeWith(problem, say);
  const fits = (words, limit) => words.length <= limit * stretch;
  const steps = problem.steps.map(say);
  const hint = say(problem.hint);
  const stated = say(describeResponse(entry, answer));
  const drawings = [
    shown.figure,
    seeFigure(picture, say),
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
  const checks = {
    'the last step states the answer': new RegExp(`(?<!\\d[.,/]?)${escaped}(?![.,/]?\\d)`, 'i').test(
      steps.at(-1),
    ),
    'every message is filled in': ![shown.prompt.replace('{answer}', ''), ...words].some((text) =>
      /[{}]|NaN|undefined|∞/.test(text),
    ),
    'the prompt is short': fits(
      shown.prompt,
      figure || shown.board ? LONGEST.promptWithFigure : LONGEST.prompt,
    ),
    'the hint is short': fits(hint, LONGEST.hint),
    'there are a few short steps':
      steps.length >= 2 && steps.length <= LONGEST.steps && steps.every((step) => fits(step, LONGEST.step)),
    'cards differ and are short':
      new Set(labels).size === labels.length && labels.every((label) => fits(label, LONGEST.card)),
  };
  const figures = [figure, picture, boardOf(entry), ...(entry.cards ?? []).map((card) => card.figure)].filter(
    Boolean,
  );
  const outgrown = say === english.text ? [] : figures.flatMap((one) => labelsThatOutgrow(one, say));
  const faults = [...failed(checks), ...outgrown.map((label) => `no room for the label "${label}"`)];
  return faults.map(
    (fault) => `${name}: ${fault}: ${JSON.stringify([shown.prompt, hint, ...steps, ...labels])}`,
  );
}

/** Everything that is wrong with a problem, apart from its answer. */
function faultsOf(problem) {
  const { entry, answer, figure, picture, slips } = problem;
  const sizes = [
    [140, 110],
    [290, 64],
    [210, 108],
  ];
  const checks = {
    'the answer is judged right': judge(problem, answer, 'en').verdict === 'right',
    'the answer can be entered': canEnter(entry, answer),
    'there is one drawing at most': !(figure && (entry.kind === 'columns' || boardOf(entry))),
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
    ...failed(checks),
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
      for (const [i, problem] of problemsOf(skill, sample(40, 2000), [tier]).entries()) {
        const about = () => JSON.stringify([problem.params, english.text(problem.prompt), problem.answer]);
        const languages = i < sample(12, 2000) ? LANGUAGES : LANGUAGES.slice(0, 1);
        const found = solvers[id](see(problem));
        const agrees =
          problem.entry.kind === 'choice'
            ? found.join() === problem.answer
            : judge(problem, String(found), 'en').verdict === 'right';
        const faults = [
          ...faultsOf(problem),
          ...languages.flatMap((language) => wordingFaults(problem, language)),
          ...(agrees ? [] : [`the second method gives ${found}`]),
        ];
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
      for (const { text } of LANGUAGES) expect(text.has(`skill.${id}`)).toBe(true);
    });

    it.each(skill.mistakes)('can show the mistake %s, and has words for it', (mistake) => {
      const shows = ({ slips }) => slips.some((slip) => slip.mistake === mistake);
      expect(problemsOf(skill, 40).some(shows)).toBe(true);
      for (const { text, stretch } of LANGUAGES) {
        const longest = Math.floor(LONGEST.mistake * stretch);
        expect(text.text({ key: `mistake.${mistake}` })).toMatch(new RegExp(`^[^{}]{10,${longest}}$`));
        expect(text.has(`mistake.${mistake}.name`)).toBe(true);
      }
    });
  });
}
