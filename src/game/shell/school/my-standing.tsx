import type { JSX } from 'preact';
import type { Player } from '../../../formats/player.ts';
import { isMastered, totalStars } from '../../learning/progress.ts';
import type { Summary } from '../../learning/summary.ts';
import { Icon } from '../../ui/glyph.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { useWatched } from '../../ui/watched.ts';
import { useShell } from '../shell.ts';

interface Props {
  player: Player;
  summary: Summary;
  /** The right answers of her whole class, if a server has said. */
  total: number | undefined;
}

/** A child's own progress, in stars and counts. It tells of no grade level, and of nobody else's marks. */
export function MyStanding({ player, summary, total }: Props): JSX.Element {
  const say = useSay();
  const art = useWatched(useShell().art);
  const skills = Object.keys(summary.skills);
  const line = (icon: string, key: string, count: number): JSX.Element => (
    <li>
      <Icon name={icon} />
      {say(key, { count })}
    </li>
  );
  return (
    <div class="my-standing plate">
      <Portrait art={art} look={player.look} />
      <ul>
        {line('star', 'my-class.stars', totalStars(summary))}
        {line('sword', 'my-class.right', summary.totals.right)}
        {line('crown', 'my-class.mastered', skills.filter((skill) => isMastered(summary, skill)).length)}
        {total !== undefined && line('flag', 'my-class.total', total)}
      </ul>
    </div>
  );
}
