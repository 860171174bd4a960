import type { JSX } from 'preact';
import type { HandIn } from '../../../../formats/hand-in/link.ts';
import { SAVE_FORMATS } from '../../../../formats/player-file.ts';
import { totalStars } from '../../../learning/progress.ts';
import { Icon } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { useShell } from '../../shell.ts';
import './links.css';

/** The hero in a link, and how far she has come. A link has no name, so this is how a child knows her own. */
export function LinkCard({ link: { look, quest, record } }: { link: HandIn }): JSX.Element {
  const say = useSay();
  const art = useWatched(useShell().art);
  const { summary } = record;
  return (
    <div class="link-card">
      <div class="panel">
        <Portrait art={art} look={look} />
      </div>
      <ul>
        <li>
          <Icon name="sword" />
          {say('hand-in.answers', { answers: summary.totals.answers })}
        </li>
        <li>
          <Icon name="star" />
          {say('restore.stars', { stars: totalStars(summary) })}
        </li>
        {quest && (
          <li>
            <Icon name="map" />
            {say(SAVE_FORMATS.quest.progress(quest))}
          </li>
        )}
      </ul>
    </div>
  );
}
