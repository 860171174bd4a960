import type { JSX } from 'preact';
import { FIELDS_OF_VIEW, SENSITIVITIES } from '../../../formats/player.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';
import { Stepper } from '../../ui/stepper.tsx';
import { preferencesOf } from '../profile.ts';
import { useHousehold, useShell } from '../shell.ts';

/** How the player looks around in the maze. */
export function CameraOptions({ onBack }: { onBack: () => void }): JSX.Element {
  const { profile } = useShell();
  const say = useSay();
  const preferences = preferencesOf(useHousehold());
  return (
    <Page name="options/camera" class="wide" title={say('camera.title')} onBack={onBack}>
      <div class="menu">
        <Stepper
          amount
          label={say('camera.sensitivity')}
          options={SENSITIVITIES}
          value={preferences.sensitivity}
          describe={(percent) => say('options.percent', { percent })}
          onChange={(sensitivity) => profile.setPreferences({ sensitivity })}
        />
        <Stepper
          amount
          label={say('camera.field-of-view')}
          options={FIELDS_OF_VIEW}
          value={preferences.fieldOfView}
          describe={(degrees) => say('camera.degrees', { degrees })}
          onChange={(fieldOfView) => profile.setPreferences({ fieldOfView })}
        />
        <Stepper
          label={say('camera.invert')}
          options={[false, true]}
          value={preferences.invertLook}
          describe={(on) => say(on ? 'options.on' : 'options.off')}
          onChange={(invertLook) => profile.setPreferences({ invertLook })}
        />
        <Button effect="back" onPress={onBack}>
          {say('back')}
        </Button>
      </div>
    </Page>
  );
}
