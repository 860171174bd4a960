import { expect } from 'chai';
import { createRandom } from '../../../src/engine/core/random.ts';
import { diagnose } from '../../../src/game/maths/response.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';
import { flush, problemOf } from './arena.tsx';
import { all, find, padOf, tap, type } from './hands.ts';
import { ask, english, holding, useScreen } from './stage.ts';

const screenName = () => document.querySelector('main').dataset.screen;
const words = (selector) => find(selector).textContent.replace(/\s/g, ' ');

describe('a bare equation', () => {
  useScreen(640, 480);

  it('takes at most eight presses of the pad for the median times-table answer', () => {
    const rig = holding('pad');
    const random = createRandom(1);
    const counts = Array.from({ length: 61 }, (_, i) => {
      const problem = makeProblem('times-facts', 1 + (i % SKILLS['times-facts'].tiers), random);
      const arena = ask(problem, rig);
      const pad = padOf(rig);
      pad.work(...problem.answer);
      pad.press('circle');
      expect(arena.attempts[0].verdict).to.equal('right');
      return pad.presses;
    });
    expect(counts.sort((a, b) => a - b)[30]).to.be.at.most(8);
  });

  it('is submitted by Enter after a brushed arrow key, and not by a letter O', () => {
    const problem = problemOf('times-facts', 3);
    const rig = holding('keyboard');
    const arena = ask(problem, rig);
    type(...problem.answer, 'o', 'ArrowDown');
    expect(arena.attempts).to.eql([]);
    type('Enter');
    expect(arena.attempts[0]).to.include({ response: problem.answer, verdict: 'right' });
  });

  it('can be entered with arrows and Enter alone', () => {
    const arena = ask(problemOf('times-facts', 3), holding('keyboard'));
    type('ArrowDown', 'Enter', 'Enter', 'ArrowLeft', 'ArrowDown', 'Enter');
    expect(arena.attempts[0].response).to.equal('11');
  });

  it('is on the scroll, and keeps the D-pad within the number pad', () => {
    const rig = holding('pad');
    ask(problemOf('times-facts', 3), rig);
    expect(find('.scroll .equation input')).not.to.equal(undefined);
    const visited = ['left', 'up', 'right', 'down'].map((direction) => {
      padOf(rig).press(direction);
      return document.activeElement.ariaLabel ?? document.activeElement.textContent;
    });
    expect(visited).to.eql(['Erase', 'Enter', '6', '1']);
  });
});

describe('help with a problem', () => {
  useScreen(640, 480);
  const story = problemOf('perimeter', 3, ({ prompt }) => english.text(prompt).includes('perimeter'));

  it('is the hint at the first square, and the steps at the second', () => {
    const rig = holding('pad');
    const arena = ask(story, rig);
    padOf(rig).press('square');
    expect(words('.note')).to.equal(english.text(story.hint));
    padOf(rig).press('square');
    expect(words('.verdict')).to.equal('Here is how to do it.');
    expect(all('.steps li').length).to.equal(story.steps.length);
    padOf(rig).press('check');
    expect(arena.phase()).to.equal('choose');
  });

  it('says what the child answered, and the mistake that it shows', () => {
    const problem = problemOf('column-addition', 1, (one) =>
      diagnose(one, one.slips[0]?.response ?? '', 'en'),
    );
    const [{ mistake, response }] = problem.slips;
    ask(problem, holding('pad')).send({ type: 'answer', typed: response });
    expect(words('.verdict')).to.equal(`Not quite. You said ${Number(response).toLocaleString('en')}.`);
    expect(words('.advice')).to.equal(english.text({ key: `mistake.${mistake}` }));
    expect(find('.steps svg').ariaLabel).to.equal(english.text(problem.picture.description));
  });

  const LOOK_UP = {
    pad(pad) {
      pad.work('4', 'perimeter');
      return () => pad.press('x');
    },
    keyboard() {
      type('4', 'ArrowDown', 'ArrowUp', 'Enter');
      return () => type('Escape');
    },
    touch() {
      tap('4', 'perimeter');
      return () => tap('Back');
    },
  };
  for (const [device, lookUp] of Object.entries(LOOK_UP)) {
    it(`opens a maths word by ${device}, with no hint taken and nothing lost`, () => {
      const rig = holding(device);
      const arena = ask(
        { ...story, prompt: { key: 'maths.symbol', params: { text: 'Find the perimeter.' } } },
        rig,
      );
      const goBack = lookUp(padOf(rig));
      expect([screenName(), words('h1')]).to.eql(['glossary', 'perimeter']);
      expect(words('.card p')).to.equal(english.text({ key: 'glossary.perimeter.meaning' }));
      goBack();
      expect([screenName(), find('.answer').value, arena.hinted()]).to.eql(['quest/battle', '4', false]);
    });
  }
});

describe('the notes', () => {
  useScreen(640, 480);
  const story = problemOf(
    'multi-step-stories',
    4,
    ({ workspace, entry }) => workspace && entry.kind === 'number',
  );
  const KEYS = ['Notes', '6', 'Times', '7', 'Equals', 'New line', '8', 'Divided by', '2', 'Done', '9'];
  const WAYS = {
    pad: (pad) => pad.work(...KEYS),
    touch: () => tap(...KEYS),
    keyboard() {
      const write = (text) => {
        document.execCommand('insertText', false, text);
        flush();
      };
      type('ArrowDown', 'ArrowDown', 'ArrowLeft', 'Enter');
      write('6*7=oh');
      type('Enter');
      write('8:2');
      type('Escape', '9');
    },
  };
  for (const [device, jot] of Object.entries(WAYS)) {
    it(`are written by ${device}, work nothing out, and stay while the answer is given`, () => {
      const rig = holding(device);
      ask(story, rig);
      jot(padOf(rig));
      expect([find('.notes').value, find('.answer').value]).to.eql(['6×7=\n8÷2', '9']);
    });
  }
});

describe('reading aloud', () => {
  useScreen(640, 480);
  const problem = problemOf('times-facts', 3);

  it('is not offered without a voice', () => {
    ask(problem, holding('touch'), { voice: false });
    expect(all('.read-aloud')).to.eql([]);
  });

  it('waits to be asked', () => {
    const arena = ask(problem, holding('touch'));
    expect(arena.said).to.eql([]);
    tap('Read aloud');
    expect(arena.said.join()).to.match(/^\d+ times \d+ equals what/);
  });

  it('reads the problem, the hint and the lesson once each for a player who wants that', () => {
    const rig = holding('pad');
    const arena = ask(problem, rig, { readsAloud: true });
    padOf(rig).press('check', 'square', 'check', 'square');
    expect(arena.said).to.have.length(3);
    expect(arena.said[2])
      .to.match(/^Here is how/)
      .and.contain(problem.answer);
  });
});
