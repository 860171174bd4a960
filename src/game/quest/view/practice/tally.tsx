import type { JSX } from 'preact';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import type { StarChange } from '../../rules/state.ts';
import './practice.css';
import { Stars } from './stars.tsx';
import { skillName } from './subjects.ts';

/** A standard can have more skills than a summary has room for. Those that won stars come first. */
const MOST_LINES = 3;

export function starsWon(stars: StarChange[]): number {
  return stars.reduce((sum, { before, after }) => sum + Math.max(0, after - before), 0);
}

export function Tally({
  right,
  asked,
  stars,
}: {
  right: number;
  asked: number;
  stars: StarChange[];
}): JSX.Element {
  const say = useSay();
  const lines = [...stars].sort((a, b) => b.after - b.before - (a.after - a.before) || b.after - a.after);
  return (
    <ul class={lines.length === 1 ? 'round-tally one-skill' : 'round-tally'}>
      <li>
        <Icon name="sword" />
        <span>{say('practice.right', { right, asked })}</span>
      </li>
      {lines.slice(0, MOST_LINES).map(({ skill, before, after }) => (
        <li key={skill}>
          {/* A few answers in each of several skills win no star, and rows of empty ones would look like failure. */}
          {after === 0 && lines.length > 1 ? (
            <Icon name="bulb" />
          ) : (
            <Stars stars={after} won={after - before} />
          )}
          <span>{say(skillName(skill))}</span>
        </li>
      ))}
    </ul>
  );
}
