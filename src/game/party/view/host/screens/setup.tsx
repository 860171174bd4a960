import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MODES } from '../../../../../formats/party/messages.ts';
import { Button } from '../../../../ui/button.tsx';
import { Page } from '../../../../ui/dialog.tsx';
import { Glyph } from '../../../../ui/glyph.tsx';
import { useSay } from '../../../../ui/services.ts';
import { Stepper } from '../../../../ui/stepper.tsx';
import { ROUND_COUNTS } from '../../../rules/pace.ts';
import type { Settings } from '../../../rules/types.ts';
import { Bubble } from '../../parts/robot-says.tsx';

const MOODS = { draw: 'thinking', royale: 'happy', guess: 'drawing' } as const;

interface Props {
  settings: Settings;
  /** The message on the button that accepts them. */
  done: string;
  onDone: (settings: Settings) => void;
  onBack: () => void;
}

export function Setup({ settings: before, done, onDone, onBack }: Props): JSX.Element {
  const say = useSay();
  const [settings, setSettings] = useState(before);
  const { mode, rounds, picks } = settings;
  return (
    <Page name="party/setup" class="wide host-setup" title={say('party.host.setup')} onBack={onBack}>
      <div class="host-modes" role="group" aria-label={say('party.host.mode')}>
        {MODES.map((option) => (
          <Button
            key={option}
            class={option === mode ? 'green' : ''}

            onPress={() => setSettings({ ...settings, mode: option })}
          >
            {option === mode && <Glyph name="check" />}
            {say(`party.host.mode.${option}`)}
            {option === mode && <span class="for-reader">{say('party.host.chosen')}</span>}
          </Button>
        ))}
      </div>
      <Bubble mood={MOODS[mode]}>{say(`party.host.about.${mode}`)}</Bubble>
      <div class="menu">
        {mode !== 'royale' && (
          <Stepper
            label={say('party.rounds')}
            options={ROUND_COUNTS}
            value={rounds}
            describe={(count) => say('number', { number: count })}
            onChange={(count) => setSettings({ ...settings, rounds: count })}
            amount
          />
        )}
        {mode === 'guess' && (
          <Stepper
            label={say('party.host.guesses')}
            options={[false, true]}
            value={picks}
            describe={(picked) => say(picked ? 'party.host.picked' : 'party.host.typed')}
            onChange={(picked) => setSettings({ ...settings, picks: picked })}
          />
        )}
        <Button first onPress={() => onDone(settings)}>
          {say(done)}
        </Button>
      </div>
    </Page>
  );
}
