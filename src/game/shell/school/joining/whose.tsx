import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../../../formats/player.ts';
import type { Hero } from '../../../../storage/sync/belongings.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { LookPicker } from '../../screens/look-picker.tsx';
import { useHousehold, useShell } from '../../shell.ts';

interface Props {
  /** The players of this device who have joined nothing. */
  free: Player[];
  /** What a new player would be called. */
  name: string;
  /** The server's, if she has played before. */
  hero: Hero | null;
  onChosen: (who: Pick<Player, 'id'> | Hero) => void;
  onBack: () => void;
}

/** Settles who an account is on this device. Nobody's history goes with it unless the child says twice that it is hers. */
export function Whose({ free, name, hero, onChosen, onBack }: Props): JSX.Element {
  const say = useSay();
  const art = useWatched(useShell().art);
  const { preferences } = useHousehold().settings;
  const [picked, setPicked] = useState<Player | 'new' | null>(free.length > 0 ? null : 'new');
  const toList = free.length > 0 ? () => setPicked(null) : onBack;

  if (picked === 'new')
    return (
      <LookPicker name={name} onPick={(look) => onChosen({ name, look, preferences })} onBack={toList} />
    );
  if (picked) {
    return (
      <Dialog
        name="join/claim"
        title={say('whose.claim-title', { name: picked.name })}
        text={say('whose.claim')}
        choices={[
          { label: say('whose.no'), onPress: toList },
          { label: say('whose.yes'), onPress: () => onChosen({ id: picked.id }) },
        ]}
        onBack={toList}
      >
        <div class="panel join-face">
          <Portrait art={art} look={picked.look} />
        </div>
      </Dialog>
    );
  }
  return (
    <Page name="join/whose" class="wide" title={say('whose.title')} onBack={onBack}>
      <div class="menu">
        <Button class="green" first onPress={() => (hero ? onChosen({ ...hero, name }) : setPicked('new'))}>
          {say('whose.none')}
        </Button>
      </div>
      <div class="tiles players">
        {free.map((player) => (
          <Button key={player.id} onPress={() => setPicked(player)}>
            <Portrait art={art} look={player.look} />
            <bdi>{player.name}</bdi>
          </Button>
        ))}
      </div>
    </Page>
  );
}
