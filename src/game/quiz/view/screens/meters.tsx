import type { JSX } from 'preact';
import type { Art } from '../../../../engine/sprites.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { HEARTS } from '../../rules/boss.ts';
import { brightnessOf, MOST_MISSES } from '../../rules/plan.ts';
import type { Table } from '../session.ts';

/** A row of cells, of which `left` are lit. With `losing`, the next is seen to go out. */
export function Cells({
  left,
  all,
  losing,
}: {
  left: number;
  all: number;
  losing?: boolean | undefined;
}): JSX.Element {
  return (
    <span class="cells">
      {Array.from({ length: all }, (_, i) => (
        <span key={i} class={i < left ? 'lit' : i === left && losing ? 'going' : undefined} />
      ))}
    </span>
  );
}

export function Brightness({
  art,
  misses,
  losing,
}: {
  art: Art;
  misses: number;
  losing?: boolean;
}): JSX.Element {
  const say = useSay();
  const percent = brightnessOf({ misses });
  return (
    <span class="meter brightness" role="img" aria-label={say('quiz.brightness', { percent })}>
      <Sprite art={art} layers={['sun']} />
      <span class="caption">{say('quiz.brightness-name')}</span>
      <Cells left={MOST_MISSES - misses} all={MOST_MISSES} losing={losing} />
      {say('quiz.percent', { percent })}
    </span>
  );
}

export function Hearts({ misses }: { misses: number }): JSX.Element {
  const left = HEARTS - misses;
  return (
    <span class="meter" role="img" aria-label={useSay()('quiz.hearts', { left })}>
      {Array.from({ length: HEARTS }, (_, i) => (
        <Icon key={i} name={i < left ? 'heart' : 'heart-empty'} />
      ))}
    </span>
  );
}

/** The achievements that have just been earned. */
export function Earned({ table: { assets, journal } }: { table: Table }): JSX.Element {
  const say = useSay();
  return (
    <div class="earned" role="status">
      {useWatched(journal.news).map((id) => (
        <span key={id} class="meter">
          <Sprite art={assets.art} layers={[`badges/${id}`]} />
          {say('quiz.earned', { name: { key: `quiz.badge.${id}` } })}
        </span>
      ))}
    </div>
  );
}
