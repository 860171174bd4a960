import { expect } from 'chai';
import { createRandom } from '../../../src/engine/core/random.ts';
import { diagnose } from '../../../src/game/maths/response.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';
import { layoutFaults } from '../../app/screens-layout.ts';
import { sample } from '../../unit/sample.ts';
import { flush } from './arena.tsx';
import { all, find, keyNamed } from './hands.ts';
import { ask, english, holding, useScreen } from './stage.ts';

const DRAWN = 40;
/** A drawing's text is measured through its transform, which is not exact. */
const FITS = { mayScroll: false, leastTextSize: 15.9 };

const telling = (problem) => problem.slips.find(({ response }) => diagnose(problem, response, 'en'));
/** In characters. A stacked fraction doubles the height of its line. */
function bulk(messages, figure) {
  const words = messages.map(english.text).join('');
  return words.length + 20 * words.split('/').length + (figure ? (figure.width * figure.height) / 40 : 0);
}

/** Of some problems of a tier: the bulkiest to ask for each kind of entry, and the bulkiest to teach. */
function hardestOf(skill, tier) {
  const random = createRandom(tier);
  const problems = Array.from({ length: DRAWN }, () => makeProblem(skill, tier, random));
  const by = (size) => [...problems].sort((a, b) => size(a) - size(b));
  const asked = by(({ prompt, hint, figure, entry }) =>
    bulk([prompt, hint, ...(entry.cards ?? []).map(({ label }) => label)], figure),
  );
  const taught = by((one) => {
    const advice = telling(one) ? [{ key: `mistake.${telling(one).mistake}` }] : [];
    return bulk([one.prompt, ...one.steps, ...advice], one.picture ?? one.figure);
  });
  return { asked: [...new Map(asked.map((one) => [one.entry.kind, one])).values()], taught: taught.at(-1) };
}

/** Chromium gives a range in narrowed SVG text its full width, so such labels are measured as elements. */
function faultsNow(rules) {
  const narrowed = all('text[textLength]').map((label) => `"${label.textContent.slice(0, 24)}"`);
  const isOfNarrowed = (fault) => fault.split(' overlaps ').some((name) => narrowed.includes(name));
  const boxes = all('svg text').map((label) => ({ label, box: label.getBoundingClientRect() }));
  const touching = boxes.filter(
    ({ label, box }) =>
      label.hasAttribute('textLength') &&
      boxes.some(
        ({ box: other }) =>
          other !== box &&
          Math.abs(other.top - box.top) < 4 &&
          other.left < box.right - 1 &&
          box.left < other.right - 1,
      ),
  );
  return [
    ...layoutFaults(rules).filter((fault) => !isOfNarrowed(fault)),
    ...touching.map(({ label }) => `"${label.textContent}" touches its neighbor`),
  ];
}

function click(element) {
  element.click();
  flush();
}

function faultsOfAsking(problem, rig, choices, rules) {
  const arena = ask(problem, rig, choices);
  const faults = faultsNow(rules);
  arena.send({ type: 'hint' });
  if (problem.workspace) {
    click(find('.tool:not(.read-aloud, .flip)'));
    click(keyNamed('1'));
    faults.push(...faultsNow(rules));
    click(find('.number-pad .green'));
  }
  return [...faults, ...faultsNow(rules)];
}

function faultsOfLesson(problem, rig, choices, rules) {
  const arena = ask(problem, rig, choices);
  arena.send({ type: 'hint' });
  arena.send(telling(problem) ? { type: 'answer', typed: telling(problem).response } : { type: 'hint' });
  expect(arena.phase()).to.equal('lesson');
  return faultsNow(rules);
}

export function faultsOfTier(skill, tier, rig, choices, rules) {
  const { asked, taught } = hardestOf(skill, tier);
  const about =
    (what, { params }) =>
    (fault) =>
      `${what} ${tier} ${JSON.stringify(params)}: ${fault}`;
  return [
    ...asked.flatMap((one) => faultsOfAsking(one, rig, choices, rules).map(about('problem', one))),
    ...faultsOfLesson(taught, rig, choices, rules).map(about('lesson', taught)),
  ];
}

/** Each test file has two minutes, so the languages are in files of their own. */
export function checkEverySkill(device, choices, share) {
  useScreen(640, 480);
  // The quick tests take every third skill, and each language has a third of its own.
  for (const { id, grades } of Object.values(SKILLS).filter((_, i) => sample(i % 3 === share, true))) {
    it(`${id} fits with no scrolling`, () => {
      const rig = holding(device);
      const faults = grades.flatMap((_, i) => faultsOfTier(id, i + 1, rig, choices, FITS));
      expect(faults.join('\n')).to.equal('');
    });
  }
}
