import { expect } from 'chai';
import { tickPlace } from '../../../src/game/maths/figures/number-line.ts';
import { PROTRACTOR_CENTER } from '../../../src/game/maths/figures/protractor.ts';
import { toward } from '../../../src/game/maths/figures/turns.ts';
import { numeral, symbol } from '../../../src/game/maths/numerals.ts';
import { problemOf } from './arena.tsx';
import { all, drag, find, onBoard, padOf, tap, type } from './hands.ts';
import { ask, holding, useScreen } from './stage.ts';

const times = (count, press) => Array(count).fill(press);
const cards = [...'abc'].map((id, i) => ({ id, label: numeral(10 * (i + 1)) }));
const line = { kind: 'line', ticks: [0, 1, 2, 3, 4, 5].map(numeral), labeled: [0, 5] };
const columns = (operation, top, bottom) => ({ kind: 'columns', operation, top, bottom });
const mark = (index) => find('.board svg').children[index];

/** The same keys on the number pad, whether a thumb steers to them or a finger taps them. */
function padKeys(keys, typed) {
  return {
    pad: (pad) => pad.work(...keys, 'Enter'),
    keyboard: () => type(...typed, 'Enter'),
    touch: () => tap(...keys, 'Enter'),
  };
}

/** An entry, a response, and how each device gives it. The pad uses nothing but its D-pad and check. */
const CASES = {
  'seven digits': [{ kind: 'number', form: 'whole' }, '1204056', padKeys('1204056', '1,204,056')],
  money: [{ kind: 'number', form: 'money' }, '0.75', padKeys(['Decimal point', '7', '5'], '$.75')],
  'a remainder': [{ kind: 'number', form: 'remainder' }, '7 R 2', padKeys(['7', 'Next box', '2'], '7r2')],
  'a fraction': [{ kind: 'fraction', form: 'any' }, '3/4', padKeys(['3', 'Fraction bar', '4'], '3/4')],
  'a mixed number': [
    { kind: 'fraction', form: 'mixed' },
    '2 1/3',
    {
      ...padKeys(['2', 'Next box', '1', 'Next box', '3'], '2 1/3'),
      touch: () => tap(find('.slot-bottom'), '3', find('.slot-top'), '1', find('.slot-whole'), '2', 'Enter'),
    },
  ],
  'a sum with a carry': [
    columns('add', 58, 67),
    '125',
    padKeys(['5', 'Carry', '2', '1'], ['5', 'ArrowUp', '2', '1']),
  ],
  'a difference with a borrow': [
    columns('subtract', 52, 47),
    '5',
    padKeys(['Borrow', '4', '5', '0'], ['ArrowUp', '4', '5', '0']),
  ],
  'a long multiplication': [
    columns('multiply', 38, 22),
    '836',
    padKeys(
      ['6', 'Carry', '1', '7', 'Next row', ...'067', 'Next row', ...'638'],
      ['6', 'ArrowUp', ...'17 067 638'],
    ),
  ],
  'a long division': [columns('divide', 158, 5), '31 R 3', padKeys('31501533', '31501533')],
  'a quotient with no working': [
    columns('divide', 158, 5),
    '31 R 3',
    padKeys(['3', 'Skip', '1', 'Skip', '3'], '3 1r3'),
  ],
  'a place on a line': [
    line,
    '3',
    {
      pad: (pad) => pad.press(...times(4, 'right'), 'check'),
      keyboard: () => type(...times(5, 'ArrowRight'), 'ArrowLeft', 'Enter'),
      touch() {
        drag(onBoard([tickPlace(line, 1), 20]), onBoard([tickPlace(line, 3) + 9, 30]));
        tap('Enter');
      },
    },
  ],
  'an angle': [
    { kind: 'protractor', base: 'right' },
    '65',
    {
      pad: (pad) => pad.press('left', 'left', 'down', 'left', 'down', 'check'),
      keyboard: () => type('ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowLeft', 'Enter'),
      touch() {
        drag(onBoard(toward(PROTRACTOR_CENTER, 20, 80)), onBoard(toward(PROTRACTOR_CENTER, 66, 80)));
        tap('Enter');
      },
    },
  ],
  'three parts of a bar': [
    { kind: 'shade', shape: 'bar', parts: 5, wholes: 1 },
    '3',
    {
      pad: (pad) => pad.press(...times(3, 'right'), 'check'),
      keyboard: () => type(...times(3, 'ArrowRight'), 'Enter'),
      touch() {
        drag(mark(1), mark(2), mark(1), mark(3), mark(4));
        tap(mark(2), 'Enter');
      },
    },
  ],
  '99 hundredths': [
    { kind: 'shade', shape: 'grid', parts: 100, wholes: 1 },
    '99',
    {
      pad: (pad) => pad.press(...times(10, 'right'), 'down', 'left', 'check'),
      keyboard: () => type(...times(10, 'ArrowRight'), 'ArrowDown', 'ArrowLeft', 'Enter'),
      touch: () => tap(mark(98), 'Enter'),
    },
  ],
  'an order': [
    { kind: 'order', cards, first: symbol('<'), last: symbol('>') },
    'c,a,b',
    {
      pad: (pad) => pad.work('20', 'Undo', '30', '10', '20', 'Enter'),
      keyboard: () =>
        type(
          'Enter',
          'Backspace',
          'ArrowRight',
          'ArrowRight',
          'Enter',
          'ArrowLeft',
          'ArrowLeft',
          'Enter',
          'ArrowRight',
          'Enter',
          'Enter',
        ),
      touch: () => tap('20', find('.order-row li'), '30', '10', '20', 'Enter'),
    },
  ],
  'a choice': [
    { kind: 'choice', cards },
    'b',
    {
      pad: (pad) => pad.work('10', '20', '20'),
      keyboard: () => type('ArrowRight', 'Enter', 'o'),
      touch: () => tap('30', '20', 'Enter'),
    },
  ],
  'squares on a grid': [
    { kind: 'grid', columns: 4, rows: 3, given: ['B2'] },
    'C2 D2',
    {
      pad(pad) {
        pad.press('left', 'check', 'right', 'check', 'right', 'check', 'down', 'down');
        pad.work('Enter');
      },
      keyboard: () => type('Enter', 'ArrowRight', ' ', 'ArrowUp', 'Enter', 'Backspace', 'o'),
      touch() {
        drag(mark(7), mark(6), mark(5));
        tap('Enter');
      },
    },
  ],
};

describe('each way of answering', () => {
  useScreen(640, 480);
  const base = { ...problemOf('times-facts', 3), prompt: symbol('What is it?'), slips: [] };

  for (const [name, [entry, answer, ways]] of Object.entries(CASES)) {
    for (const [device, give] of Object.entries(ways)) {
      it(`takes ${name} by ${device}`, () => {
        const rig = holding(device);
        const arena = ask({ ...base, entry, answer }, rig);
        expect(rig.input.device()).to.equal(device);
        give(padOf(rig));
        expect(arena.attempts.map(({ response, verdict }) => [response, verdict])).to.eql([
          [answer, 'right'],
        ]);
      });
    }

    it(`erases ${name} with x before going back, and asks again for an empty answer`, () => {
      const rig = holding('pad');
      const pad = padOf(rig);
      const arena = ask({ ...base, entry, answer }, rig);
      pad.press(
        find('.dial') ? 'right' : 'check',
        ...(entry.kind === 'line' || !find('.dial') ? [] : ['right']),
      );
      pad.press('x', 'circle');
      expect([arena.phase(), arena.attempts]).to.eql(['problem', []]);
      expect(find('.note').textContent).to.match(/first\.$/);
      pad.press('x');
      expect(arena.phase()).to.equal('choose');
    });
  }

  it('shows carries and borrows as they are written, across a zero too', () => {
    ask({ ...base, entry: columns('subtract', 403, 128), answer: '275' }, holding('keyboard'));
    type('ArrowLeft', 'ArrowUp', '3', 'ArrowRight', 'ArrowUp', '9');
    expect(all('.sheet .lent').map((digit) => digit.textContent)).to.eql(['4', '0']);
    expect(all('.sheet .carry').map((digit) => digit.lastChild.textContent)).to.eql(['9', '3']);
    expect(all('.sheet .ten').map((digit) => digit.lastChild.textContent)).to.eql(['3', '9']);
  });

  it('tells a screen reader where the arm is, and shows no number for it', () => {
    const rig = holding('pad');
    ask({ ...base, entry: { kind: 'protractor', base: 'left' }, answer: '65' }, rig);
    padOf(rig).press('right', 'down', 'right');
    expect(document.activeElement.ariaValueText).to.contain('35 on the outer scale');
    expect(find('').textContent).not.to.contain('35');
  });
});
