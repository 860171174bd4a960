import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import type { TableSettings } from '../../rules/table/types.ts';
import { Robot } from '../parts/robot.tsx';

type Mode = TableSettings['mode'];

const MODES: Mode[] = ['draw', 'guess'];

interface Props {
  last: Mode;
  onChoose: (mode: Mode) => void;
  onBack: () => void;
}

/** Asks who holds the pencil. */
export function Kinds({ last, onChoose, onBack }: Props): JSX.Element {
  const say = useSay();
  return (
    <Page name="party/table/kinds" class="wide" title={say('party.table.kinds')} onBack={onBack}>
      <div class="table-kinds">
        {MODES.map((mode) => (
          <Button key={mode} first={mode === last} onPress={() => onChoose(mode)}>
            <Robot mood={mode === 'draw' ? 'thinking' : 'drawing'} />
            <span>{say(`party.table.mode.${mode}`)}</span>
            <small>{say(`party.table.about.${mode}`)}</small>
          </Button>
        ))}
      </div>
    </Page>
  );
}
