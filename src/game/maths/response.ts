import Fraction from 'fraction.js';
import type { Message } from '../../text/message.ts';
import { type Entry, gridResponse } from './entry.ts';
import { type Expected, type Form, type Grade, gradeTyped, retype } from './grade.ts';
import { decimal, degrees, list, symbol, withRemainder } from './numerals.ts';
import type { Problem } from './problem.ts';

/** The form in which an entry's responses are typed, or null if they are picked. */
function typedForm(entry: Entry): Form | null {
  if (entry.kind === 'columns') return entry.operation === 'divide' ? 'remainder' : 'whole';
  return entry.kind === 'number' || entry.kind === 'fraction' ? entry.form : null;
}

function expect(written: string, form: Form): Expected {
  if (form !== 'remainder') return { value: new Fraction(written).toFraction(), form };
  const [quotient, remainder = '0'] = written.split(' R ');
  return { value: `${quotient}r${remainder}`, form };
}

function tidy(entry: Entry, picked: string): string {
  return entry.kind === 'grid' ? gridResponse(picked.split(' ').filter(Boolean)) : picked;
}

/** Whether a response is the same amount, or the same pick, as one that a skill wrote. */
export function isSameResponse(entry: Entry, response: string, written: string, locale: string): boolean {
  const form = typedForm(entry);
  if (!form) return tidy(entry, response) === tidy(entry, written);
  return (
    gradeTyped(response, expect(written, form === 'remainder' ? form : 'any'), locale).verdict === 'right'
  );
}

/** A child who knows the result, and types it from the left into boxes that fill from the ones, is not wrong. */
function isTypedBackward({ entry, answer, slips }: Problem, response: string): boolean {
  if (entry.kind !== 'columns' || entry.operation === 'divide' || response === answer) return false;
  const backward = String(Number([...answer].reverse().join('')));
  return response === backward && !slips.some((slip) => slip.response === response);
}

export function judge(problem: Problem, response: string, locale: string): Grade {
  const { entry, answer } = problem;
  if (entry.kind === 'columns' && response.includes('?')) return retype('maths.retype.unfinished-columns');
  if (isTypedBackward(problem, response)) return retype('maths.retype.backward');
  const form = typedForm(entry);
  if (form) return gradeTyped(response, expect(answer, form), locale);
  const unfinished =
    entry.kind === 'order' ? response.split(',').length < entry.cards.length : response === '';
  if (unfinished) return retype(`maths.retype.unfinished-${entry.kind}`);
  return { verdict: isSameResponse(entry, response, answer, locale) ? 'right' : 'wrong' };
}

/** The mistake behind a wrong response. Where two would give it, there is no telling, and so it is null. */
export function diagnose({ entry, slips }: Problem, response: string, locale: string): string | null {
  const [match, ...others] = slips.filter((slip) => isSameResponse(entry, response, slip.response, locale));
  return match && others.length === 0 ? match.mistake : null;
}

/** The mistakes that this problem could show beyond doubt. */
export function tellingMistakes(problem: Problem): string[] {
  return problem.slips.flatMap(({ response }) => diagnose(problem, response, 'en') ?? []);
}

function describeTyped(response: string): Message {
  const [, whole, places, remainder] = /^(\d{1,12})(?:\.(\d{1,3})| R (\d{1,9}))?$/.exec(response) ?? [];
  if (whole === undefined) return symbol(response);
  if (places) return decimal(Number(whole + places), places.length);
  return withRemainder(Number(whole), Number(remainder ?? 0));
}

/** A response in words and numbers, as a verdict, an answer key or a teacher's report gives it. */
export function describeResponse(entry: Entry, response: string): Message {
  switch (entry.kind) {
    case 'number':
    case 'fraction':
    case 'columns': {
      const amount = describeTyped(response);
      const inDollars = entry.kind === 'number' && entry.form === 'money' && amount.key !== 'maths.symbol';
      return inDollars ? { key: 'maths.money', params: { amount } } : amount;
    }
    case 'line':
      return entry.ticks[Number(response)] ?? symbol(response);
    case 'shade':
      return { key: `maths.shaded.${entry.shape}`, params: { count: Number(response) } };
    case 'protractor':
      return degrees(Number(response));
    case 'grid':
      return list(tidy(entry, response).split(' ').map(symbol));
    case 'choice':
    case 'order':
      return list(
        response.split(',').map((id) => entry.cards.find((card) => card.id === id)?.label ?? symbol(id)),
      );
  }
}
