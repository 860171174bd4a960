import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BINDABLE } from '../../../formats/controls.ts';
import type { PadModel } from '../../../input/pad-layouts.ts';
import { NEW_PAD_SETUP, runPadSetup } from '../../../input/pad-setup.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { useWatched } from '../../ui/watched.ts';
import { useShell } from '../shell.ts';

/** Asks for each button in turn. It needs nothing but the pad that is being set up. */
export function PadSetup({ pad, onDone }: { pad?: PadModel; onDone: () => void }): JSX.Element {
  const { input, sound, hands } = useServices();
  const { device } = useWatched(hands);
  const { profile } = useShell();
  const say = useSay();
  const [{ asking, given, usedBy }, setStep] = useState(NEW_PAD_SETUP);
  useLayoutEffect(
    () =>
      runPadSetup(input, {
        pad,
        controls: profile.household.value.settings.controls,
        onStep(step) {
          sound.play(step.usedBy ? 'refuse' : 'select');
          setStep(step);
        },
        onEnd(controls) {
          if (controls) profile.setSettings({ controls });
          onDone();
        },
      }),
    [],
  );

  const advice = usedBy ? 'pad-setup.used' : asking === 'pause' ? 'pad-setup.skip' : 'pad-setup.step';
  return (
    <Dialog
      name="options/pad"
      title={say('controls.pad')}
      choices={[]}
      // Every button of a pad is an answer here, so only the other devices can go back.
      hints={device === 'pad' ? [] : [{ action: 'x', label: 'hint.back' }]}
    >
      <div role="status">
        <p class="words asking">{say('pad-setup.ask', { action: { key: `action.${asking ?? 'pause'}` } })}</p>
        <p class="words">
          {say(advice, {
            step: given.length + 1,
            steps: BINDABLE.length,
            action: { key: `action.${usedBy ?? 'check'}` },
          })}
        </p>
      </div>
    </Dialog>
  );
}
