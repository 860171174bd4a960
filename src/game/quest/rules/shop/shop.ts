import { TICK_MS } from '../../../../engine/core/rules.ts';
import type { Attempt } from '../../../../formats/answer.ts';
import type { Message } from '../../../../text/message.ts';
import { addAttempt } from '../../../learning/summary.ts';
import { decimalText, money } from '../../../maths/numerals.ts';
import { receive, stow } from '../hero.ts';
import { itemOf } from '../lookup.ts';
import { enter, type QuestState, type Turn } from '../state.ts';
import { billFor, judgeOffer, makeOffer, mostAtOnce, planOffer, totalOf } from './deals.ts';
import { readPayment, showsTotal } from './payment.ts';
import type { Offering, Order, Paying, Receipt, ShopCommand, ShopVisit, Trade } from './visit.ts';
import { mostOf, priceOf, rewardOf, stockOf } from './wares.ts';

/** The help that shows the total itself. */
const MOST_HELP = 2;

function show(state: QuestState, visit: ShopVisit): void {
  enter(state, { kind: 'shop', visit });
}

function browse(state: QuestState): void {
  show(state, { step: 'browse', most: mostAtOnce(state.learner) });
}

export function openShop({ state, events }: Turn): void {
  browse(state);
  events.push({ type: 'shop-entered' });
}

/** With no `posed`, an answer counts in the totals and moves no rating. */
function record(
  { state, events }: Turn,
  right: boolean,
  answer: Pick<Attempt, 'skill' | 'params' | 'response' | 'hinted'>,
): void {
  const attempt: Attempt = {
    game: 'quest',
    tier: 1,
    ...answer,
    verdict: right ? 'right' : 'wrong',
    mistake: null,
    timedOut: false,
    durationMs: Math.round((state.tick - state.phaseBegan) * TICK_MS),
  };
  state.learner = addAttempt(state.learner, attempt);
  events.push({ type: 'answered', attempt });
}

/** The one place where money and goods change hands, so a trade is whole or has not happened. */
function complete(turn: Turn, receipt: Omit<Receipt, 'step'>): void {
  const { state, events } = turn;
  const { trade, gain, ending } = receipt;
  if (trade.side === 'buy') receive(turn, trade.item, trade.count);
  else stow(state.hero, trade.item, -trade.count);
  state.hero.cents += gain + (trade.side === 'buy' ? -totalOf(trade) : totalOf(trade));
  show(state, { step: 'receipt', ...receipt });
  events.push({ type: 'shop-traded', ending });
}

function tradeFor(state: QuestState, { side, item: id, count }: Order): Trade | null {
  const { content, hero, learner } = state;
  const item = itemOf(content, id);
  const most = Math.min(mostAtOnce(learner), mostOf(content, hero, side, id));
  if (!item || !Number.isInteger(count) || count < 1 || count > most) return null;
  if (side === 'buy' && !stockOf(content, state.finishedLevels, state.level.id).includes(id)) return null;
  return { side, item: id, count, each: priceOf(item, side), reward: count * rewardOf(item) };
}

function order(turn: Turn, wanted: Order): void {
  const { state, events } = turn;
  const trade = tradeFor(state, wanted);
  if (!trade) return void events.push({ type: 'shop-refused' });
  const kind = planOffer(state, trade);
  const countsChange = kind === 'change';
  const offer = kind && !countsChange && makeOffer(state, kind, trade, totalOf(trade), state.hero.cents);
  if (offer) show(state, { step: 'offer', trade, offer, handed: null });
  else if (trade.side === 'sell')
    complete(turn, { trade, offer: null, handed: null, ending: 'plain', gain: 0 });
  else show(state, { step: 'pay', trade, misses: 0, help: 0, refusal: null, countsChange });
}

function pay(turn: Turn, visit: Paying, typed: string): void {
  const { state, events } = turn;
  const { trade } = visit;
  const total = totalOf(trade);
  const purse = state.hero.cents;
  function refuse(refusal: Message, changes: Partial<Paying> = {}): void {
    show(state, { ...visit, ...changes, refusal });
    events.push({ type: 'shop-refused' });
  }

  const paid = readPayment(typed, total, state.locale);
  if (typeof paid !== 'number') return refuse(paid);
  if (paid > purse) {
    const key = paid === total * 100 ? 'shop.no-point' : 'shop.too-much';
    return refuse({ key, params: { paid: money(paid), purse: money(purse) } });
  }
  record(turn, showsTotal(paid, total), {
    skill: 'shop-total',
    params: { count: trade.count, each: trade.each },
    response: decimalText(paid, 2),
    hinted: visit.help > 0,
  });
  if (paid < total) {
    const help = Math.max(visit.help, Math.min(MOST_HELP, visit.misses));
    return refuse(
      { key: 'shop.too-little', params: { paid: money(paid) } },
      { misses: visit.misses + 1, help },
    );
  }

  const handed = visit.countsChange && (paid > total ? paid : billFor(state, total, purse));
  const offer = handed && makeOffer(state, 'change', trade, handed - total, purse);
  if (handed && offer) show(state, { step: 'offer', trade, offer, handed });
  else complete(turn, { trade, offer: null, handed: paid, ending: 'plain', gain: 0 });
}

function judge(turn: Turn, { trade, offer, handed }: Offering, accept: boolean): void {
  const { ending, gain } = judgeOffer(trade, offer, accept);
  record(turn, ending === 'caught' || ending === 'trusted', {
    skill: 'shop-deal',
    params: { ...offer, count: trade.count, each: trade.each },
    response: accept ? 'accept' : 'refuse',
    hinted: false,
  });
  complete(turn, { trade, offer, handed, ending, gain });
}

export function obeyInShop(turn: Turn, command: ShopCommand): void {
  const { state } = turn;
  if (state.phase.kind !== 'shop') return;
  const { visit } = state.phase;
  if (command.type === 'shop-leave') enter(state, { kind: 'explore' });
  else if (command.type === 'shop-back') browse(state);
  else if (command.type === 'shop-order' && visit.step === 'browse') order(turn, command);
  else if (command.type === 'shop-pay' && visit.step === 'pay') pay(turn, visit, command.typed);
  else if (command.type === 'shop-judge' && visit.step === 'offer') judge(turn, visit, command.accept);
  else if (command.type === 'shop-hint' && visit.step === 'pay') {
    const help = Math.min(MOST_HELP, visit.help + 1);
    state.phase = { kind: 'shop', visit: { ...visit, help, refusal: null } };
  }
}
