import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PASSWORD_PICTURES, type Picture, PICTURES } from '../../../../formats/class/pictures.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { erasesWithBack } from '../../../ui/hint-bar.tsx';
import { PasswordPicture } from '../../../ui/pictures.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import './joining.css';

const MIDDLE = 4;

interface Props {
  /** The screen's. */
  name: string;
  title: string;
  /** Said until there is something else to say. */
  prompt: string;
  /** Shown above the prompt. */
  face?: JSX.Element;
  /** Gives what was wrong with the pictures, or null if nothing was. */
  onFull: (pictures: Picture[]) => Promise<string | null>;
  onBack: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Takes four of nine pictures. It shows how many were picked and not which, since others look on. */
export function PicturePad({ name, title, prompt, face, onFull, onBack, children }: Props): JSX.Element {
  const say = useSay();
  const { sound, hands } = useServices();
  const { device } = useWatched(hands);
  // Presses can come faster than the screen is drawn, so this is changed in place.
  const [entry] = useState<{ picked: Picture[] }>({ picked: [] });
  const [shown, setShown] = useState<{ count: number; problem: string | null }>({ count: 0, problem: null });
  const isChecking = (): boolean => entry.picked.length === PASSWORD_PICTURES;
  const backErases = erasesWithBack(device) && shown.count > 0 && !isChecking();

  function show(picked: Picture[], problem: string | null = null): void {
    entry.picked = picked;
    setShown({ count: picked.length, problem });
  }
  async function pick(picture: Picture): Promise<void> {
    if (isChecking()) return;
    show([...entry.picked, picture]);
    if (!isChecking()) return;
    const problem = await onFull(entry.picked);
    if (problem === null) return;
    sound.play('refuse');
    show([], problem);
  }
  const erase = (): void => void (isChecking() || show(entry.picked.slice(0, -1)));

  return (
    <Page
      name={name}
      class="wide"
      title={title}
      busy={isChecking()}
      hints={[
        { action: 'move', label: 'hint.move' },
        { action: 'check', label: 'hint.press' },
        { action: 'x', label: backErases ? 'hint.erase' : 'hint.back' },
      ]}
      onBack={onBack}
      onPress={({ action }) => {
        const erases = action === 'delete' || (action === 'x' && backErases);
        if (erases) erase();
        return erases;
      }}
    >
      <div class="picture-lock">
        <div class="picture-side">
          {face}
          <p class={`words ${shown.problem ? 'picture-problem' : ''}`} role="status">
            {isChecking() ? say('join.checking') : (shown.problem ?? prompt)}
          </p>
          <div class="picture-entry">
            <div class="picture-slots" role="status">
              <span class="for-reader">
                {say('join.picked', { count: shown.count, of: PASSWORD_PICTURES })}
              </span>
              {Array.from({ length: PASSWORD_PICTURES }, (_, i) => (
                <span key={i} class="slot" data-filled={i < shown.count || undefined} />
              ))}
            </div>
            <Button class="red" label={say('pad.erase')} effect="erase" onPress={erase}>
              <Glyph name="erase" />
            </Button>
          </div>
          {children}
        </div>
        <div class="picture-pad" role="group" aria-label={say('join.pad')}>
          {PICTURES.map((picture, i) => (
            <Button
              key={picture}
              first={i === MIDDLE}
              label={say(`picture.${picture}`)}
              effect="digit"
              onPress={() => void pick(picture)}
            >
              <PasswordPicture picture={picture} />
            </Button>
          ))}
        </div>
      </div>
    </Page>
  );
}
