import type { JSX } from 'preact';
import { useSay } from '../../../ui/services.ts';
import './parts.css';

/** A tile for each letter of a hidden name. `parts` are the lengths of its words. */
export function Blanks({ parts }: { parts: readonly number[] }): JSX.Element {
  const say = useSay();
  const label = parts.map((letters, i) =>
    parts.length === 1
      ? say('party.blanks', { letters })
      : say('party.blanks.part', { place: i + 1, letters }),
  );
  return (
    <span class="party-blanks" role="img" aria-label={label.join(' ')}>
      {parts.map((letters, i) => (
        <span key={i}>
          {Array.from({ length: letters }, (_, letter) => (
            <span key={letter} class="party-blank" />
          ))}
        </span>
      ))}
    </span>
  );
}
