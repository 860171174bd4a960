import { circle, type Figure, label, type Mark } from '../../../figures/figure.ts';
import { list } from '../../../numerals.ts';
import { message } from '../../common/words.ts';

/** The radii keep the order of the real coins' sizes, in which a dime is the smallest. */
export const COINS = [
  { name: 'quarters', cents: 25, radius: 12.3 },
  { name: 'dimes', cents: 10, radius: 10 },
  { name: 'nickels', cents: 5, radius: 11.5 },
  { name: 'pennies', cents: 1, radius: 10.5 },
] as const;

export type Purse = Partial<Record<(typeof COINS)[number]['name'], number>>;

const PITCH = 27;
const ACROSS = 5;

/** Coins in rows of five, from the most valuable, each marked with its worth. */
export function coinsFigure(purse: Purse): Figure {
  const coins = COINS.flatMap((coin) => Array.from({ length: purse[coin.name] ?? 0 }, () => coin));
  const marks = coins.flatMap(({ name, cents, radius }, i): Mark[] => {
    const x = 1 + ((i % ACROSS) + 0.5) * PITCH;
    const y = 1 + (Math.floor(i / ACROSS) + 0.5) * PITCH;
    return [
      circle([x, y], radius, { fill: name === 'pennies' ? 'third' : 'paper' }),
      label([x, y], message('decimals.figure.cents', { cents })),
    ];
  });
  const kinds = COINS.flatMap(({ name }) => {
    const count = purse[name];
    return count ? [message(`decimals.figure.${name}`, { count })] : [];
  });
  return {
    width: Math.min(ACROSS, coins.length) * PITCH + 2,
    height: Math.ceil(coins.length / ACROSS) * PITCH + 2,
    marks,
    description: message('decimals.figure.coins', { coins: list(kinds) }),
  };
}
