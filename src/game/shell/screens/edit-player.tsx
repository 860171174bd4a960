import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../formats/player.ts';
import type { PlayerChanges } from '../../../storage/players.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useWatched } from '../../ui/watched.ts';
import { downloadPlayer } from '../player-files.ts';
import { Leave } from '../school/joining/leave.tsx';
import { WithSchoolText } from '../school/joining/school-text.tsx';
import { UnsentWarning } from '../school/joining/unsent.tsx';
import { useHousehold, useShell } from '../shell.ts';
import { LookPicker } from './look-picker.tsx';
import { NamePicker } from './name-picker.tsx';

interface Props {
  player: Player;
  onBack: () => void;
}

function Editing({ player, onBack }: Props): JSX.Element {
  const { profile } = useShell();
  const { store, school } = useServices();
  const enrolled = useWatched(school.enrolled);
  const { players } = useHousehold();
  const say = useSay();
  const [part, setPart] = useState<'menu' | 'name' | 'look' | 'leave' | 'remove'>('menu');
  const [news, setNews] = useState<string | null>(null);
  const { name } = player;
  const toMenu = (): void => setPart('menu');

  function change(changes: PlayerChanges): void {
    profile.edit(changes);
    toMenu();
  }
  async function remove(): Promise<void> {
    if (await profile.remove(player.id)) return onBack();
    setNews('remove.failed');
    toMenu();
  }

  if (part === 'name') {
    const taken = players.filter(({ id }) => id !== player.id).map((other) => other.name);
    return <NamePicker taken={taken} onPick={(picked) => change({ name: picked })} onBack={toMenu} />;
  }
  if (part === 'look')
    return <LookPicker name={name} from={player.look} onPick={(look) => change({ look })} onBack={toMenu} />;
  if (part === 'leave') return <Leave player={player} onDone={toMenu} onBack={toMenu} />;
  if (part === 'remove') {
    const choices = [
      { label: say('remove.no'), onPress: toMenu },
      { label: say('remove.yes'), onPress: remove },
    ];
    return (
      <Dialog
        name="players/remove"
        title={say('remove.title', { name })}
        text={say(enrolled ? 'sync.remove' : 'remove.text')}
        choices={choices}
        onBack={toMenu}
      >
        {enrolled && <UnsentWarning enrolled={enrolled} />}
      </Dialog>
    );
  }
  const choices = [
    { label: say('player.look'), onPress: () => setPart('look') },
    { label: say('player.name'), onPress: () => setPart('name') },
    { label: say('player.export'), onPress: () => void downloadPlayer(store, player).then(setNews) },
    ...(enrolled ? [{ label: say(`leave.${enrolled.role}`), onPress: () => setPart('leave') }] : []),
    { label: say('player.remove'), onPress: () => setPart('remove') },
    { label: say('back'), onPress: onBack },
  ];
  return (
    <Dialog
      name="players/edit"
      title={name}
      text={news ? say(news) : undefined}
      choices={choices}
      onBack={onBack}
    >
      {enrolled && <UnsentWarning enrolled={enrolled} />}
    </Dialog>
  );
}

export function EditPlayer(props: Props): JSX.Element {
  const { school } = useServices();
  const [hasJoined] = useState(school.enrolled.value !== null);
  const editing = <Editing {...props} />;
  return hasJoined ? <WithSchoolText onBack={props.onBack}>{editing}</WithSchoolText> : editing;
}
