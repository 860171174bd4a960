import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { between, chance, createRandom, pick } from '../../../src/engine/core/random.ts';
import { Run } from '../../../src/engine/core/run.ts';
import { answerSchema } from '../../../src/formats/answer.ts';
import { GEAR_SLOTS } from '../../../src/formats/quest-content.ts';
import { questSaveSchema } from '../../../src/formats/quest-save.ts';
import { EMPTY_SUMMARY } from '../../../src/game/learning/summary.ts';
import { decimalText } from '../../../src/game/maths/numerals.ts';
import { checkpointOf, restore } from '../../../src/game/quest/rules/checkpoint.ts';
import { newHero } from '../../../src/game/quest/rules/hero.ts';
import { questRules } from '../../../src/game/quest/rules/quest.ts';
import { resaleOf, rewardOf, stockOf } from '../../../src/game/quest/rules/shop/wares.ts';
import { effectsOf } from '../../../src/game/quest/view/screens/item-row.tsx';
import { findingOf, paymentProblem, pitchOf, workingOf } from '../../../src/game/quest/view/shop/sums.ts';
import { createFormatter } from '../../../src/text/format.ts';
import { readMessages } from '../../../tools/messages.ts';
import { sample } from '../sample.ts';

const ITEMS = JSON.parse(readFileSync('content/quest/items.json', 'utf8'));
const IDS = Object.keys(ITEMS);
const words = createFormatter(readMessages('en'), 'en');

const levelNamed = (id) => ({
  ...{ id, name: id, theme: 'gate', skills: ['division-facts'], tier: 1, goal: 0, wanderers: [] },
  rooms: { '0,0': { x: 0, y: 0, passages: {}, enemies: [], chest: null } },
  ...{ start: '0,0', facing: 'north', exit: { room: '0,0', kind: 'fortune' } },
});
const LEVELS = ['a', 'b', 'c', 'd', 'e', 'f'];
const CONTENT = {
  dungeons: LEVELS.map((id) => ({ id, levels: [id] })),
  levels: LEVELS.map(levelNamed),
  ...{ tutorial: null, story: false, creatures: {}, items: ITEMS },
};

/** A hero who has just come into the shop. */
class Visit {
  constructor({ seed = 1, hero = {}, ability = 4, level = 'a', save } = {}) {
    const fresh = { ...checkpointOf(restore(CONTENT, null)), hero: { ...newHero(), cents: 2000, ...hero } };
    const learner = { ...EMPTY_SUMMARY, ability };
    const setup = { content: CONTENT, save: save ?? fresh, goTo: { level }, learner, locale: 'en', today: 0 };
    this.run = new Run(questRules, { ...setup, bossTimer: 'normal' }, seed);
    this.state = this.run.state;
    this.run.advance(5);
    this.do('shop');
  }

  get visit() {
    return this.state.phase.visit;
  }

  get hero() {
    return this.state.hero;
  }

  do(type, more = {}) {
    return this.run.advance(this.state.tick + 1, [{ type, ...more }]);
  }

  order(side, item, count) {
    return this.do('shop-order', { side, item, count });
  }

  pay(cents = this.visit.trade.count * this.visit.trade.each) {
    return this.do('shop-pay', { typed: decimalText(cents, 2) });
  }

  /** Orders, and pays exactly if asked to. */
  begin(side, item, count) {
    this.order(side, item, count);
    if (this.visit.step === 'pay') this.pay();
    return this;
  }

  saved() {
    return questSaveSchema.parse(JSON.parse(JSON.stringify(this.run.view().checkpoint)));
  }
}

const isBad = ({ kind, stated, due }) =>
  kind === 'total' || kind === 'bundle' ? stated > due : stated < due;
const attemptsOf = (events) => events.flatMap(({ attempt }) => attempt ?? []);

function firstVisit(prepare, options = {}) {
  for (let seed = 0; seed < 300; seed++) {
    const shop = new Visit({ seed, ...options });
    if (prepare(shop)) return shop;
  }
  throw new Error('No seed led there.');
}

/** Three potions at $0.45, with no offer to come. */
const paying = () =>
  firstVisit((shop) => {
    shop.order('buy', 'red-potion', 3);
    return shop.visit.step === 'pay' && !shop.visit.countsChange;
  });

describe('paying', () => {
  it.each([
    ['1.35', 'right'],
    ['$1.35', 'right'],
    ['135¢', 'right'],
    ['2', 'right'],
    ['5.00', 'right'],
    ['17.77', 'wrong'],
  ])('takes only the total out of %s, which is recorded as %s', (typed, verdict) => {
    const shop = paying();
    const [attempt] = attemptsOf(shop.do('shop-pay', { typed }));
    expect(shop.hero).toMatchObject({ cents: 1865, items: { 'red-potion': 3 } });
    expect(attempt).toMatchObject({ skill: 'shop-total', verdict });
    expect(
      answerSchema.safeParse({ ...attempt, id: 'a', player: 'p', device: 'd', sequence: 1, time: 0 }).success,
    ).toBe(true);
    expect(shop.state.learner).toMatchObject({ totals: { answers: 1 }, rated: 0, ability: 4, skills: {} });
  });

  it('refuses too little, with a hint after two tries and the total after three', () => {
    const shop = paying();
    const helps = [134, 100, 0].map((cents) => {
      expect(attemptsOf(shop.pay(cents))).toMatchObject([{ verdict: 'wrong' }]);
      return shop.visit.help;
    });
    expect(helps).toEqual([0, 1, 2]);
    expect(words.text(paymentProblem(shop.visit).hint)).toBe('3 × $0.45 = $1.35');
    expect(shop.hero).toMatchObject({ cents: 2000, items: {} });
    expect(attemptsOf(shop.pay())).toMatchObject([{ verdict: 'right', hinted: true }]);
  });

  it.each(['20.01', '135', '', 'lots', '1.355', '3/2', '-1.35', '9'.repeat(99)])(
    'takes nothing for "%s"',
    (typed) => {
      const shop = paying();
      expect(attemptsOf(shop.do('shop-pay', { typed }))).toEqual([]);
      expect(words.text(shop.visit.refusal)).not.toMatch(/[{}]/);
      expect(shop.hero.cents).toBe(2000);
    },
  );
});

describe('orders', () => {
  it.each([
    ['buy', 'star-blade', 1],
    ['buy', 'ruby', 1],
    ['buy', 'constructor', 1],
    ['buy', 'moon-berry', 0],
    ['buy', 'moon-berry', -1],
    ['buy', 'moon-berry', 1.5],
    ['buy', 'moon-berry', 10],
    ['buy', 'honey-cake', 6],
    ['buy', 'wooden-ruler', 2],
    ['buy', 'horseshoe', 1],
    ['sell', 'horseshoe', 1],
    ['sell', 'ruby', 2],
  ])('refuses to %s %s × %d', (...order) => {
    const shop = new Visit({ hero: { cents: 700, items: { ruby: 1 }, worn: { charm: 'horseshoe' } } });
    expect(shop.order(...order)).toEqual([{ type: 'shop-refused' }]);
    expect(shop.visit.step).toBe('browse');
  });

  it('puts bought gear on', () => {
    const shop = new Visit().begin('buy', 'copper-sword', 1);
    shop.do('shop-judge', { accept: true });
    expect(shop.hero.worn).toEqual({ weapon: 'copper-sword' });
  });

  it('stocks more with the pieces won or the dungeon, whichever is further', () => {
    const stock = (finished, level) => stockOf(CONTENT, finished, level);
    expect(stock([], 'a')).not.toContain('spyglass');
    expect(stock(['a', 'b'], 'a')).toEqual(stock([], 'c'));
    expect(stock(['a'], 'c')).toEqual(stock([], 'c'));
    expect(stock([], 'c')).toContain('pie-wand');
    expect(stock([], 'f')).toEqual(IDS.filter((id) => ITEMS[id].kind !== 'treasure'));
  });
});

describe('offers', () => {
  const hero = { items: { 'red-potion': 3 } };
  const offered = (kind, bad) =>
    firstVisit(
      (shop) => {
        const { offer, step } = shop.begin(kind === 'bid' ? 'sell' : 'buy', 'red-potion', 3).visit;
        return step === 'offer' && offer.kind === kind && isBad(offer) === bad;
      },
      { hero },
    );

  it.each(['total', 'change', 'bundle', 'bid'])('settles a %s by its numbers', (kind) => {
    const usual = kind === 'bid' ? 2060 : 1865;
    const settle = (bad, accept) => {
      const shop = offered(kind, bad);
      const { stated, due } = shop.visit.offer;
      const pitch = pitchOf(shop.visit);
      const [{ verdict }] = attemptsOf(shop.do('shop-judge', { accept }));
      expect(verdict).toBe(bad === accept ? 'wrong' : 'right');
      for (const line of [pitch, findingOf(shop.visit.offer), ...workingOf(shop.visit)])
        expect(words.text(line)).toMatch(/^[^{}]*\$\d[^{}]*$/);
      return { gain: shop.hero.cents - usual, gap: Math.abs(stated - due) };
    };
    const tricked = settle(true, true);
    expect(tricked.gain).toBe(-tricked.gap);
    expect(settle(true, false).gain).toBe(15);
    expect(settle(false, false).gain).toBe(0);
    expect(settle(false, true).gain).toBeGreaterThan(0);
  });

  it('bids for one thing in coins that add up', () => {
    const shop = firstVisit(
      (visit) => visit.begin('sell', 'emerald', 1).visit.step === 'offer' && !isBad(visit.visit.offer),
      { hero: { items: { emerald: 1 } } },
    );
    expect(words.text(pitchOf(shop.visit))).toContain('6 dollars, 1 quarter, 1 dime and 1 nickel');
    shop.do('shop-judge', { accept: true });
    expect(workingOf(shop.visit).map(words.text)).toEqual(['$6.00 + $0.25 + $0.10 + $0.05 = $6.40']);
  });

  it('makes a bad one in about one trade in three, and as many fair ones', () => {
    const shop = new Visit({ hero: { cents: 1e7, items: { 'red-potion': 9999 } } });
    const counts = { bad: 0, fair: 0, none: 0 };
    for (let i = 0; i < 1500; i++) {
      const { offer } = shop.begin(i % 3 ? 'buy' : 'sell', 'red-potion', 1 + (i % 4)).visit;
      counts[offer ? (isBad(offer) ? 'bad' : 'fair') : 'none']++;
      shop.do('shop-back');
    }
    for (const count of Object.values(counts)) expect(Math.abs(count / 1500 - 1 / 3)).toBeLessThan(0.05);
  });

  it('gives a child who is behind fewer at once, the next dollar and a plain slip', () => {
    const shop = new Visit({ ability: 2, hero: { cents: 1e6 } });
    expect(shop.visit.most).toBe(4);
    const seen = new Set();
    for (let i = 0; i < 60; i++) {
      const { offer, handed } = shop.begin('buy', 'red-potion', 3).visit;
      if (offer && isBad(offer)) seen.add(`${offer.kind} ${handed} ${offer.stated}`);
      shop.do('shop-back');
    }
    expect([...seen].sort()).toEqual(['bundle null 185', 'change 200 35', 'total null 185']);
  });
});

describe('money from nothing', () => {
  /** The purse, and the most that her goods could fetch: their resale and the reward for catching a low bid. */
  function wealthOf({ cents, items, worn }) {
    const goods = [...Object.entries(items), ...Object.values(worn).map((id) => [id, 1])];
    return goods.reduce(
      (sum, [id, count]) => sum + count * (resaleOf(ITEMS[id]) + rewardOf(ITEMS[id])),
      cents,
    );
  }

  function randomMove(shop, random) {
    const id = pick(random, chance(random, 0.5) ? IDS : ['ruby', ...Object.keys(shop.hero.items)]);
    const { step, trade } = shop.visit ?? {};
    if (!step) {
      if (chance(random, 0.3)) shop.do('equip', { item: id });
      else if (chance(random, 0.5)) shop.do('unequip', { slot: pick(random, GEAR_SLOTS) });
      else shop.do('shop');
    } else if (chance(random, 0.15)) shop.do(pick(random, ['shop-back', 'shop-leave', 'shop-hint']));
    else if (step === 'pay')
      shop.pay(Math.max(0, trade.count * trade.each + pick(random, [-5, 0, 0, 1, 37, 500])));
    else if (step === 'offer') shop.do('shop-judge', { accept: chance(random, 0.5) });
    else if (step === 'receipt') shop.do('shop-back');
    else shop.order(pick(random, ['buy', 'sell']), id, pick(random, [1, 1, 1, between(random, 1, 9)]));
  }

  it('never comes of random commands and reloads', () => {
    let receipts = 0;
    for (let seed = 0; seed < sample(30, 1000); seed++) {
      const random = createRandom(seed);
      const ability = pick(random, [2, 5]);
      const hero = { cents: between(random, 0, 9000), items: { ruby: 3, diamond: 1 } };
      let shop = new Visit({ seed, level: 'f', ability, hero });
      for (let i = 0; i < 200; i++) {
        const before = wealthOf(shop.hero);
        if (chance(random, 0.03)) shop = new Visit({ seed: i, level: 'f', ability, save: shop.saved() });
        else randomMove(shop, random);
        const { cents } = shop.hero;
        if (wealthOf(shop.hero) > before || cents < 0 || !Number.isInteger(cents))
          expect.fail(`Seed ${seed}, move ${i}: ${JSON.stringify(shop.visit)}`);
        receipts += Number(shop.visit?.step === 'receipt');
      }
    }
    expect(receipts).toBeGreaterThan(300);
  });

  it.each(IDS.filter((id) => ITEMS[id].stocked))('is lost by the best possible round trip with %s', (id) => {
    const shop = new Visit({ level: 'f', hero: { cents: 9000 } });
    /** Backs out of every trade until one has a bad deal to catch, which is the most that a trade can pay. */
    function catchHim(side, count) {
      for (let tries = 0; tries < 200; tries++) {
        shop.order(side, id, count);
        if (shop.visit.step === 'pay' && shop.visit.countsChange) shop.pay();
        if (shop.visit.step === 'receipt') return shop.do('shop-back');
        if (shop.visit.step === 'offer' && isBad(shop.visit.offer)) {
          shop.do('shop-judge', { accept: false });
          return shop.do('shop-back');
        }
        shop.do('shop-back');
      }
      throw new Error('He never cheated.');
    }
    for (let round = 0; round < sample(4, 9); round++) {
      const count = ITEMS[id].kind === 'gear' ? 1 : 9 - round;
      shop.hero.cents = 9000;
      catchHim('buy', count);
      expect(wealthOf(shop.hero)).toBeLessThan(9000);
      shop.do('shop-leave');
      for (const slot of GEAR_SLOTS) shop.do('unequip', { slot });
      shop.do('shop');
      catchHim('sell', count);
      expect(shop.hero.items).toEqual({});
      expect(shop.hero.cents).toBeLessThan(9000);
    }
  });
});

it('says what every item does', () => {
  for (const id of IDS) expect(effectsOf(ITEMS[id]).map(words.text).join(' ')).toMatch(/^[A-Z][^{}]+\.$/);
});
