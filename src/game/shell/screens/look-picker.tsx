import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createRandom, pick } from '../../../engine/core/random.ts';
import { type Look, LOOK_CHOICES } from '../../../formats/look.ts';
import { Button } from '../../ui/button.tsx';
import { Page } from '../../ui/dialog.tsx';
import { useSay } from '../../ui/services.ts';
import { Portrait } from '../../ui/sprite.tsx';
import { Stepper } from '../../ui/stepper.tsx';
import { useWatched } from '../../ui/watched.ts';
import { useShell } from '../shell.ts';

const FEATURES = Object.keys(LOOK_CHOICES) as (keyof Look)[];

/** No look is the usual one, so a new hero starts from chance. */
function anyLook(): Look {
  const random = createRandom(Date.now());
  const { skin, hair, hairColor, outfit } = LOOK_CHOICES;
  return {
    skin: pick(random, skin),
    hair: pick(random, hair),
    hairColor: pick(random, hairColor),
    outfit: pick(random, outfit),
  };
}

interface Props {
  name: string;
  from?: Look;
  onPick: (look: Look) => void;
  onBack: () => void;
}

export function LookPicker({ name, from, onPick, onBack }: Props): JSX.Element {
  const say = useSay();
  const art = useWatched(useShell().art);
  const [look, setLook] = useState(from ?? anyLook);
  return (
    <Page name="players/look" class="wide" title={say('look.title', { name })} onBack={onBack}>
      <div class="look">
        <div class="panel">
          <Portrait art={art} look={look} scale={2} />
        </div>
        <div class="menu">
          {FEATURES.map((feature) => (
            <Stepper<string>
              key={feature}
              label={say(`look.${feature}`)}
              options={LOOK_CHOICES[feature]}
              value={look[feature]}
              describe={(option) => say(`look.${feature}.${option}`)}
              onChange={(option) => setLook({ ...look, [feature]: option })}
            />
          ))}
          <Button class="green" first onPress={() => onPick(look)}>
            {say('look.done')}
          </Button>
        </div>
      </div>
    </Page>
  );
}
