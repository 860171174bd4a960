import type { JSX } from 'preact';
import type { Drawing } from '../../../../formats/party/ink.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { useSay } from '../../../ui/services.ts';
import type { TableSettings } from '../../rules/table/types.ts';
import { Pencil } from '../easel/pencil.tsx';
import { Sketch } from '../easel/sketch.tsx';
import { Robot } from '../parts/robot.tsx';

type Mode = TableSettings['mode'];

const MODES: Mode[] = ['draw', 'guess'];
const HOUSE: Drawing = [
  { width: 22, points: [90, 290, 300, 90, 510, 290, 90, 290] },
  { width: 22, points: [455, 290, 460, 420] },
  { width: 22, points: [145, 290, 140, 505, 350, 500] },
  { width: 22, points: [215, 500, 215, 380, 300, 380, 300, 500] },
];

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
            {mode === 'draw' ? (
              <span class="table-sample" aria-hidden="true">
                <Sketch drawing={HOUSE} label="">
                  <Pencil at={{ x: 350, y: 500 }} lifted={false} />
                </Sketch>
              </span>
            ) : (
              <Robot mood="drawing" />
            )}
            <span>{say(`party.table.mode.${mode}`)}</span>
            <small>{say(`party.table.about.${mode}`)}</small>
          </Button>
        ))}
      </div>
    </Page>
  );
}
