import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../engine/core/numbers.ts';
import { BOSS_TIMERS, CONTRASTS, MAX_VOLUME, MOTIONS, TEXT_SIZES } from '../../../formats/player.ts';
import { QUALITIES } from '../../../formats/settings.ts';
import { EVERY_LANGUAGE, languageOf, LANGUAGES } from '../../../text/languages.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { Stepper } from '../../ui/stepper.tsx';
import { useWatched } from '../../ui/watched.ts';
import { canFillScreen, toggleFullScreen } from '../display.ts';
import { preferencesOf } from '../profile.ts';
import { useHousehold, useShell } from '../shell.ts';
import { ControlOptions } from './controls.tsx';

const VOLUMES = range(0, MAX_VOLUME);

export function Options({ onBack }: { onBack: () => void }): JSX.Element {
  const { profile } = useShell();
  const household = useHousehold();
  const say = useSay();
  const hasVoice = useWatched(useServices().voice.available);
  const [inControls, setInControls] = useState(false);
  const [refused, setRefused] = useState(false);
  const preferences = preferencesOf(household);
  if (inControls) return <ControlOptions onBack={() => setInControls(false)} />;

  const volume = (which: 'music' | 'effects'): JSX.Element => (
    <Stepper
      amount
      label={say(`options.${which}`)}
      options={VOLUMES}
      value={preferences[which]}
      describe={(level) => say('options.volume', { level })}
      onChange={(level) => profile.setPreferences({ [which]: level })}
    />
  );
  return (
    <Page name="options" class="wide options" title={say('options.title')} onBack={onBack}>
      <div class="menu">
        <Stepper
          label={say('options.language')}
          options={EVERY_LANGUAGE}
          value={languageOf(preferences.language)}
          describe={(language) => LANGUAGES[language].name}
          onChange={(language) => profile.setPreferences({ language })}
        />
        {volume('music')}
        {volume('effects')}
        <Stepper
          amount
          label={say('options.text-size')}
          options={TEXT_SIZES}
          value={preferences.textSize}
          describe={(percent) => say('options.percent', { percent })}
          onChange={(textSize) => profile.setPreferences({ textSize })}
        />
        <Stepper
          label={say('options.contrast')}
          options={CONTRASTS}
          value={preferences.contrast}
          describe={(contrast) => say(`options.contrast.${contrast}`)}
          onChange={(contrast) => profile.setPreferences({ contrast })}
        />
        <Stepper
          label={say('options.quality')}
          options={QUALITIES}
          value={household.settings.quality}
          describe={(quality) => say(`options.quality.${quality}`)}
          onChange={(quality) => profile.setSettings({ quality })}
        />
        <Stepper
          label={say('options.motion')}
          options={MOTIONS}
          value={preferences.motion}
          describe={(motion) => say(`options.motion.${motion}`)}
          onChange={(motion) => profile.setPreferences({ motion })}
        />
        <Stepper
          label={say('options.read-aloud')}
          options={[false, true]}
          value={preferences.readAloud}
          describe={(on) => say(!hasVoice ? 'options.no-voice' : on ? 'options.on' : 'options.off')}
          onChange={(readAloud) => profile.setPreferences({ readAloud })}
        />
        <Stepper
          label={say('options.boss-timer')}
          options={BOSS_TIMERS}
          value={preferences.bossTimer}
          describe={(timer) => say(`options.boss-timer.${timer}`)}
          onChange={(bossTimer) => profile.setPreferences({ bossTimer })}
        />
      </div>
      <div class="row">
        <Button class="blue" onPress={() => setInControls(true)}>
          {say('controls.title')}
        </Button>
        {canFillScreen() && (
          <Button
            class="blue"
            onPress={() => void toggleFullScreen().then((allowed) => setRefused(!allowed))}
          >
            {say('options.full-screen')}
          </Button>
        )}
        <Button effect="back" onPress={onBack}>
          {say('back')}
        </Button>
      </div>
      {refused && (
        <p class="words" role="status">
          {say('options.full-screen-refused')}
        </p>
      )}
    </Page>
  );
}
