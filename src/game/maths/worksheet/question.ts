import type { Formatter } from '../../../text/format.ts';
import { element, type Markup } from '../../../text/markup.ts';
import type { Message } from '../../../text/message.ts';
import type { Card, Entry, FractionEntry, NumberEntry, OrderEntry } from '../entry.ts';
import { boardOf } from '../figures/board.ts';
import type { Figure } from '../figures/figure.ts';
import { ANSWER_SLOT, numeral } from '../numerals.ts';
import type { Problem } from '../problem.ts';
import { columnsMarkup } from './columns.ts';
import { drawn, printed, span } from './print.ts';
import { formWanted, paperPrompt } from './wording.ts';

/** CSS pixels to a figure's unit, at which its smallest label is 9 points high. */
const SCALE = 1.5;
/** A figure wider than this does not fit half the page, and its problem takes all of it. */
const HALF_PAGE = 210;

function block(name: string, ...children: Markup['children']): Markup {
  return element('div', { class: name }, ...children);
}

function slotOf({ kind }: Entry): Markup {
  return span(kind === 'choice' ? 'ws-ring' : kind === 'fraction' ? 'ws-box ws-tall' : 'ws-blank');
}

function answerLine(entry: NumberEntry | FractionEntry, text: Formatter): Markup {
  const amount =
    entry.form === 'money' ? { key: 'maths.money', params: { amount: ANSWER_SLOT } } : ANSWER_SLOT;
  const line: Message = entry.unit
    ? { key: 'worksheet.answer-in-units', params: { amount, unit: entry.unit } }
    : { key: 'worksheet.answer', params: { amount } };
  return block('ws-answer', ...printed(line, text, slotOf(entry)));
}

function cardsMarkup(cards: readonly Card[], text: Formatter): Markup {
  const card = ({ label, figure }: Card): Markup =>
    figure
      ? span('ws-card ws-pictured', drawn(figure, text, SCALE), ...printed(label, text))
      : span('ws-card', ...printed(label, text));
  return block('ws-cards', ...cards.map(card));
}

function orderLine({ cards, first, last }: OrderEntry, text: Formatter): Markup {
  const ends: Record<number, Message> = { 0: first, [cards.length - 1]: last };
  return block(
    'ws-order',
    ...cards.map((_, place) => span('ws-place', ...(ends[place] ? printed(ends[place], text) : []))),
  );
}

function howToAnswer(entry: Entry, inPrompt: boolean): Message | null {
  if (entry.kind === 'choice') return { key: inPrompt ? 'worksheet.how.sign' : 'worksheet.how.choice' };
  const told = ['order', 'line', 'protractor', 'grid'].includes(entry.kind);
  return told ? { key: `worksheet.how.${entry.kind}` } : formWanted(entry);
}

function placeToAnswer({ entry, workspace }: Problem, inPrompt: boolean, text: Formatter): Markup[] {
  const room = block(workspace ? 'ws-room ws-more' : 'ws-room');
  switch (entry.kind) {
    case 'number':
    case 'fraction':
      return inPrompt ? [room] : [room, answerLine(entry, text)];
    case 'columns':
      return [columnsMarkup(entry)];
    case 'choice':
      return [cardsMarkup(entry.cards, text), ...(workspace ? [room] : [])];
    case 'order':
      return [cardsMarkup(entry.cards, text), orderLine(entry, text)];
    default:
      return workspace ? [room] : [];
  }
}

export function numberMarkup(index: number, text: Formatter): Markup {
  return span('ws-number', text.text({ key: 'worksheet.number', params: { number: numeral(index + 1) } }));
}

/** One problem, with a place to answer that suits its kind of entry. */
export function questionMarkup(problem: Problem, index: number, text: Formatter): Markup {
  const { entry } = problem;
  const prompt = paperPrompt(problem, text);
  const inPrompt = text.parts(prompt).some((part) => typeof part !== 'string');
  const board = boardOf(entry);
  const wide = [problem.figure, board].some((figure) => figure && figure.width > HALF_PAGE);
  const shown = (figure?: Figure | null): Markup[] =>
    figure ? [block('ws-figure', drawn(figure, text, SCALE))] : [];
  const how = howToAnswer(entry, inPrompt);
  return element(
    'li',
    { class: wide ? 'ws-problem ws-wide' : 'ws-problem' },
    numberMarkup(index, text),
    element('p', {}, ...printed(prompt, text, slotOf(entry))),
    ...shown(problem.figure),
    ...(how ? [element('p', { class: 'ws-how' }, ...printed(how, text))] : []),
    ...shown(board),
    ...placeToAnswer(problem, inPrompt, text),
  );
}
