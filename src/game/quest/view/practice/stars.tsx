import type { JSX } from 'preact';
import { MOST_STARS } from '../../../learning/mastery.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';

/** One skill's stars in a row, of which the last `won` are new. More than a row's worth are shown as a count. */
export function Stars({
  stars,
  most = MOST_STARS,
  won = 0,
}: {
  stars: number;
  most?: number;
  won?: number;
}): JSX.Element {
  const say = useSay();
  return (
    <span class="stars" role="img" aria-label={say('practice.stars', { stars, most })}>
      {most > MOST_STARS ? (
        <>
          <Icon name={stars > 0 ? 'star' : 'star-empty'} />
          {say('number', { number: stars })}
        </>
      ) : (
        Array.from({ length: most }, (_, i) => (
          <span key={i} class={i < stars && i >= stars - won ? 'just-won' : undefined}>
            <Icon name={i < stars ? 'star' : 'star-empty'} />
          </span>
        ))
      )}
    </span>
  );
}
