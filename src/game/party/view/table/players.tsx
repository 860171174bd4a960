import type { JSX } from 'preact';
import { upTo } from '../../../../engine/core/numbers.ts';
import { MOST_SEATS } from '../../../../formats/party/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';
import { ROUND_COUNTS } from '../../rules/pace.ts';
import type { TableSettings } from '../../rules/table/types.ts';
import { Avatar } from '../parts/avatar.tsx';
import { bestScore } from './best.ts';
import { animalOf } from './words.ts';

interface Props {
  settings: TableSettings;
  onChange: (settings: TableSettings) => void;
  onStart: () => void;
  onBack: () => void;
}

/** Each player picks an animal, so that nobody need type a name. */
export function Players({ settings, onChange, onStart, onBack }: Props): JSX.Element {
  const say = useSay();
  const { sound } = useServices();
  const { mode, avatars, rounds, picks } = settings;
  const best = avatars.length === 1 ? bestScore(settings) : 0;

  function toggle(avatar: number): void {
    const playing = avatars.includes(avatar);
    sound.play(playing ? 'back' : 'party-join');
    onChange({
      ...settings,
      avatars: playing ? avatars.filter((other) => other !== avatar) : [...avatars, avatar],
    });
  }

  return (
    <Page name="party/table/players" class="wide" title={say('party.table.who')} onBack={onBack}>
      <div class="table-animals">
        {upTo(MOST_SEATS).map((avatar) => (
          <button
            key={avatar}
            type="button"
            class={`key ${avatars.includes(avatar) ? 'green' : ''}`}
            aria-label={animalOf(say, avatar)}
            aria-pressed={avatars.includes(avatar)}
            onClick={() => toggle(avatar)}
          >
            <Avatar index={avatar} big />
            {avatars.includes(avatar) && <Glyph name="check" class="face" />}
          </button>
        ))}
      </div>
      <p class="words" role="status">
        {best > 0
          ? say('party.table.to-beat', { best })
          : say('party.table.count', { count: avatars.length })}
      </p>
      <div class="menu">
        <Stepper
          label={say('party.rounds')}
          options={ROUND_COUNTS}
          value={rounds}
          describe={String}
          onChange={(count) => onChange({ ...settings, rounds: count })}
        />
        {mode === 'guess' && (
          <Stepper
            label={say('party.table.answers')}
            options={[true, false]}
            value={picks}
            describe={(picked) => say(picked ? 'party.table.answers.pick' : 'party.table.answers.type')}
            onChange={(picked) => onChange({ ...settings, picks: picked })}
          />
        )}
        <Button class="green" first unavailable={avatars.length === 0} onPress={onStart}>
          {say('party.start')}
        </Button>
      </div>
    </Page>
  );
}
