import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../../src/engine/core/random.ts';
import { squareAt } from '../../../src/game/maths/entry.ts';
import { judge } from '../../../src/game/maths/response.ts';
import { makeProblem, SKILLS } from '../../../src/game/maths/skills.ts';
import { canErase, editDraft, responseOf, startDraft } from '../../../src/game/ui/problem/drafts/draft.ts';
import { dialsOf, extraKeys } from '../../../src/game/ui/problem/drafts/keys.ts';
import { tidyNotes } from '../../../src/game/ui/problem/drafts/notes.ts';
import { sample } from '../sample.ts';

const text = (character) => ({ type: 'text', text: character });
const typed = (entry, keys) => responseOf([...keys].map(text).reduce(editDraft, startDraft(entry)));

/** Enters a response with only what the entry puts under a thumb: its keys, dials, cards and cursor. */
function enterByPad(entry, response) {
  let draft = startDraft(entry);
  const send = (edit) => (draft = editDraft(draft, edit));
  const key = (...names) =>
    send(
      extraKeys(draft)
        .flat()
        .find(({ label }) => names.includes(label.replace('answering.', ''))).edit,
    );
  const digits = (some) => [...some].forEach((digit) => send(text(digit)));

  function turnTo(wanted) {
    const distance = (one) => (responseOf(one) === '' ? Infinity : Math.abs(responseOf(one) - wanted));
    const turns = dialsOf(draft).flatMap(({ size }) => [size, -size]);
    for (let presses = 0; presses < 40 && distance(draft) > 0; presses++)
      [draft] = turns
        .map((by) => editDraft(draft, { type: 'step', by }))
        .sort((a, b) => distance(a) - distance(b));
  }

  function fill(name) {
    const { x, y } = squareAt(name);
    const go = (count, back, on) =>
      Array.from({ length: Math.abs(count) }, () => send({ type: 'move', direction: count < 0 ? back : on }));
    go(x - (draft.cursor % entry.columns), 'left', 'right');
    go(y - Math.floor(draft.cursor / entry.columns), 'up', 'down');
    send({ type: 'pick', index: draft.cursor });
  }

  /** The whole of the working, as it is taught, with no key but the digits. */
  function divide() {
    const [quotient, remainder = ''] = response.split(' R ');
    const rest = [...String(entry.top).slice(quotient.length - 1 ? 1 - quotient.length : Infinity)];
    let shared = Number(String(entry.top).slice(0, String(entry.top).length - rest.length));
    for (const digit of quotient) {
      const left = shared - digit * entry.bottom;
      digits(`${digit}${digit * entry.bottom}${left}`);
      shared = left * 10 + Number(rest.shift());
    }
    digits(remainder);
  }

  function writeRows() {
    const places =
      entry.operation === 'multiply' && entry.bottom > 9 ? [...String(entry.bottom)].reverse() : [];
    places.forEach((digit, place) => {
      const { row } = draft.sheet.cells[draft.cursor];
      digits([...String(entry.top * digit * 10 ** place)].reverse());
      if (draft.sheet.cells[draft.cursor].row === row) key('next-row');
    });
    digits([...response].reverse());
  }

  function typeSlots() {
    for (const sign of response.replace(' R ', ' ')) {
      if (/\d/.test(sign)) digits(sign);
      else key({ '.': 'point', '/': 'bar', ' ': 'next-box' }[sign]);
    }
  }

  const pick = (id) => send({ type: 'pick', index: entry.cards.findIndex((card) => card.id === id) });
  const ways = {
    slots: typeSlots,
    columns: entry.operation === 'divide' ? divide : writeRows,
    pointer: () => turnTo(Number(response)),
    shade: () => turnTo(Number(response)),
    cards: () => response.split(',').forEach(pick),
    squares: () => response.split(' ').forEach(fill),
  };
  ways[draft.kind]();
  return responseOf(draft);
}

describe.each(Object.values(SKILLS).map((skill) => [skill.id, skill]))('%s', (id, { grades }) => {
  it('can be answered on the pad at every tier', () => {
    grades.forEach((_, i) => {
      const random = createRandom(i + 1);
      for (let count = sample(20, 2000); count > 0; count--) {
        const problem = makeProblem(id, i + 1, random);
        const response = enterByPad(problem.entry, problem.answer);
        const { verdict } = judge(problem, response, 'en');
        if (verdict !== 'right') expect(response, JSON.stringify(problem.params)).toBe(problem.answer);
      }
    });
  });
});

describe('typing', () => {
  it.each([
    ['number', 'whole', '12345678', '1234567'],
    ['number', 'whole', '1.5/r ', '15'],
    ['number', 'decimal', '.5.25', '0.525'],
    ['number', 'money', '3.', '3'],
    ['number', 'money', '3.456', '3.45'],
    ['number', 'remainder', '7 r 2', '7 R 2'],
    ['fraction', 'fraction', '12', '12'],
    ['fraction', 'mixed', '2 1', '2 1/'],
    ['fraction', 'any', ' 3/4', '3/4'],
    ['fraction', 'simplest', '2 1/3', '2 1/3'],
  ])('in a %s of the form %s, "%s" gives "%s"', (kind, form, keys, response) => {
    expect(typed({ kind, form }, keys)).toBe(response);
  });
});

describe('a written method', () => {
  const sum = { kind: 'columns', operation: 'add', top: 458, bottom: 167 };

  it('has as many boxes whatever the answer is', () => {
    const boxes = (top, bottom) => startDraft({ ...sum, top, bottom }).sheet.cells.length;
    expect(boxes(111, 111)).toBe(boxes(999, 999));
  });

  it('does not close a gap in the result', () => {
    const edits = [text('5'), { type: 'move', direction: 'left' }, text('6')];
    expect(responseOf(edits.reduce(editDraft, startDraft(sum)))).toBe('6?5');
  });

  it('lets a child leave the zero out of a quotient, so that the mistake can be named', () => {
    expect(typed({ kind: 'columns', operation: 'divide', top: 816, bottom: 4 }, '2  4')).toBe('24');
    expect(typed({ kind: 'columns', operation: 'divide', top: 42, bottom: 2 }, '21')).toBe('2?');
  });
});

describe('any draft', () => {
  const entries = Object.values(SKILLS).map(({ id, tiers }) => makeProblem(id, tiers, createRandom(1)).entry);
  const edit = fc.oneof(
    fc.constantFrom(...'0123456789./r -').map(text),
    fc.constantFrom({ type: 'erase' }, { type: 'mark' }),
    fc.constantFrom('up', 'down', 'left', 'right').map((direction) => ({ type: 'move', direction })),
    fc.integer({ min: -30, max: 30 }).map((by) => ({ type: 'step', by })),
    fc.integer({ min: -2, max: 120 }).map((index) => ({ type: 'pick', index })),
  );

  it('can be erased to nothing, whatever was done to it', () => {
    const property = fc.property(
      fc.constantFrom(...entries),
      fc.array(edit, { size: 'medium' }),
      (entry, edits) => {
        let draft = edits.reduce(editDraft, startDraft(entry));
        for (let presses = 0; presses < 200; presses++) draft = editDraft(draft, { type: 'erase' });
        expect([responseOf(draft), canErase(draft)]).toEqual(['', false]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: sample(200, 5000) });
  });
});

describe('notes', () => {
  it('keep digits and signs, and run on to the next line', () => {
    expect(tidyNotes('<b>6x7-2:4')).toBe('6×7−2÷4');
    expect(tidyNotes('1'.repeat(18))).toBe(`${'1'.repeat(17)}\n1`);
  });

  it('refuse a sixth line', () => {
    expect(tidyNotes('1\n2\n3\n4\n5')).not.toBeNull();
    expect(tidyNotes('1\n2\n3\n4\n5\n')).toBeNull();
  });
});
