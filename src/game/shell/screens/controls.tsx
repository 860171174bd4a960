import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  type Bindable,
  BINDABLE,
  type Controls,
  DEAD_ZONE_RANGE,
  DEFAULT_CONTROLS,
} from '../../../formats/controls.ts';
import { rebindKey } from '../../../input/rebind.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog, Page } from '../../ui/dialog.tsx';
import { useKeyName } from '../../ui/hint-bar.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { Stepper } from '../../ui/stepper.tsx';
import { useHousehold, useShell } from '../shell.ts';
import { CameraOptions } from './camera.tsx';
import { PadSetup } from './pad-setup.tsx';

const MODES = ['auto', 'gb', 'pc'] as const;
const DEAD_ZONE_PERCENTS = [10, 20, 30, 40, 50, 60, 70].filter(
  (percent) => percent / 100 >= DEAD_ZONE_RANGE.min && percent / 100 <= DEAD_ZONE_RANGE.max,
);

function useControls(): [Controls, (controls: Controls) => void] {
  const { profile } = useShell();
  return [useHousehold().settings.controls, (controls) => profile.setSettings({ controls })];
}

function KeyCapture({ action, onDone }: { action: Bindable; onDone: () => void }): JSX.Element {
  const { input } = useServices();
  const say = useSay();
  const [controls, setControls] = useControls();
  // This runs after the dialog has begun to listen, and so takes the keys from it.
  useLayoutEffect(
    () =>
      input.captureKey((key) => {
        if (key) setControls(rebindKey(controls, action, key));
        onDone();
      }),
    [],
  );
  return (
    <Dialog
      name="options/key"
      title={say('keys.ask', { action: { key: `action.${action}` } })}
      choices={[]}
      hints={[{ action: 'x', label: 'hint.back' }]}
    />
  );
}

function Keys({ onBack }: { onBack: () => void }): JSX.Element {
  const { input } = useServices();
  const say = useSay();
  const keyName = useKeyName();
  const [last, setLast] = useState<Bindable>(BINDABLE[0]);
  const [asking, setAsking] = useState(false);
  if (asking) return <KeyCapture action={last} onDone={() => setAsking(false)} />;
  return (
    <Page name="options/keys" class="wide" title={say('controls.keys')} onBack={onBack}>
      <div class="tiles bindings">
        {BINDABLE.map((action) => (
          <Button
            key={action}
            first={action === last}
            onPress={() => {
              setLast(action);
              setAsking(true);
            }}
          >
            <span>{say(`action.${action}`)}</span>
            {input.keysFor(action).map((key) => (
              <kbd key={key.code}>{keyName(key)}</kbd>
            ))}
          </Button>
        ))}
        <Button effect="back" onPress={onBack}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}

export function ControlOptions({ onBack }: { onBack: () => void }): JSX.Element {
  const say = useSay();
  const [controls, setControls] = useControls();
  const [part, setPart] = useState<'menu' | 'keys' | 'pad' | 'camera' | 'reset'>('menu');
  const toMenu = (): void => setPart('menu');
  if (part === 'keys') return <Keys onBack={toMenu} />;
  if (part === 'camera') return <CameraOptions onBack={toMenu} />;
  if (part === 'pad') return <PadSetup onDone={toMenu} />;

  function reset(): void {
    setControls(DEFAULT_CONTROLS);
    setPart('reset');
  }
  return (
    <Page name="options/controls" class="wide" title={say('controls.title')} onBack={onBack}>
      <div class="menu">
        <Stepper
          label={say('controls.mode')}
          options={MODES}
          value={controls.mode}
          describe={(mode) => say(`controls.mode.${mode}`)}
          onChange={(mode) => setControls({ ...controls, mode })}
        />
        <Stepper
          amount
          label={say('controls.dead-zone')}
          options={DEAD_ZONE_PERCENTS}
          value={Math.round(controls.deadZone * 10) * 10}
          describe={(percent) => say('options.percent', { percent })}
          onChange={(percent) => setControls({ ...controls, deadZone: percent / 100 })}
        />
        <Button onPress={() => setPart('keys')}>{say('controls.keys')}</Button>
        <Button onPress={() => setPart('pad')}>{say('controls.pad')}</Button>
        <Button onPress={reset}>{say('controls.reset')}</Button>
        <div class="row">
          <Button class="blue" onPress={() => setPart('camera')}>
            {say('camera.title')}
          </Button>
          <Button effect="back" onPress={onBack}>
            {say('back')}
          </Button>
        </div>
      </div>
      {part === 'reset' && (
        <p class="words" role="status">
          {say('controls.were-reset')}
        </p>
      )}
    </Page>
  );
}
