import type { Direction } from '../../src/input/actions.ts';
import type { Scriptable } from './script.ts';

/** What a player can see of the quest at one moment. Whatever is not on the screen is empty. */
export interface Sight {
  screen: string;
  /** The problem that awaits an answer, with `?` for its slot. */
  problem: string;
  lesson: boolean;
  message: string;
  hearts: string;
  coins: string;
  /** The labels of the keys and charms in hand. */
  carried: string[];
  /** The labels of the wrist's arrows. */
  ways: Record<Direction, string>;
  /** The label of the wrist's green key. */
  use: string;
}

export function look(page: Scriptable): Promise<Sight> {
  return page.evaluate(() => {
    const find = (selector: string): Element | null => document.querySelector(`main ${selector}`);
    const label = (selector: string): string => find(selector)?.getAttribute('aria-label') ?? '';
    const words = (node: Node | null): string => {
      if (node instanceof HTMLInputElement) return '?';
      if (!(node instanceof Element)) return node?.textContent ?? '';
      return node.hasAttribute('aria-hidden') ? '' : [...node.childNodes].map(words).join('');
    };
    return {
      screen: document.querySelector('main')?.dataset.screen ?? '',
      problem: words(find('.prompt')).replace(/\s+/g, ' '),
      lesson: find('.lesson') !== null,
      message: words(find('.message')),
      hearts: label('.hearts'),
      coins: label('.purse'),
      carried: [...document.querySelectorAll('main .charms [aria-label]')].map(
        (charm) => charm.ariaLabel ?? '',
      ),
      ways: {
        up: label('.way-up'),
        right: label('.way-right'),
        down: label('.way-down'),
        left: label('.way-left'),
      },
      use: words(find('.use')),
    };
  });
}
