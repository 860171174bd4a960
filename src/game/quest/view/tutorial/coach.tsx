import type { ComponentChildren, JSX } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Bindable } from '../../../../formats/controls.ts';
import { hasKeys, isDirection } from '../../../../input/actions.ts';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { Cue, useKeyName } from '../../../ui/hint-bar.tsx';
import { Covered } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useSpoken } from '../../../ui/spoken.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Overlay, PlayProps } from '../screens/props.ts';
import './coach.css';
import { type Prompt, promptFor, type Trick, trickIn } from './prompts.ts';

/** A touch screen's buttons show what they do. By the prompt's id. */
const TOUCH_ICONS: Record<string, string> = { stats: 'map', shop: 'coin', hint: 'bulb', attack: 'sword' };

/** The button to press, as it looks on the device in hand. */
function Press({ id, press }: { id: string; press: Bindable }): JSX.Element {
  const { input, hands } = useServices();
  const { device } = useWatched(hands);
  const say = useSay();
  const keyName = useKeyName();
  function sign(): JSX.Element | null {
    const icon = TOUCH_ICONS[id];
    if (!isDirection(press)) {
      if (device !== 'touch') return <Cue action={press} />;
      return icon ? <Icon name={icon} /> : <span class="coach-key green" />;
    }
    const [key] = input.keysFor(press);
    if (key && hasKeys(device)) return <kbd>{keyName(key)}</kbd>;
    return device === 'touch' ? (
      <span class="coach-key">
        <Glyph name={press} />
      </span>
    ) : (
      <span class={`coach-key pad-${press}`}>
        <Glyph name="up" />
      </span>
    );
  }
  return (
    <span class="coach-press" role="img" aria-label={say(`action.${press}`)}>
      {say(device === 'touch' ? 'coach.tap' : 'coach.press')}
      {sign()}
    </span>
  );
}

function Advice({ session, shown, prompt }: PlayProps & { prompt: Prompt }): JSX.Element {
  const say = useSay();
  const { device, mode } = useWatched(useServices().hands);
  const wristTop = useWatched(session.wristTop);
  const asking = shown.view.phase.kind === 'problem';
  const how = mode === 'pc' ? 'typed' : device === 'touch' ? 'tapped' : 'pressed';
  const words = say(prompt.id === 'answer' ? `coach.answer.${how}` : `coach.${prompt.id}`);
  const press =
    prompt.id === 'answer' && how !== 'tapped' ? (mode === 'pc' ? 'check' : 'circle') : prompt.press;
  // The voice belongs to the problem while there is one.
  useSpoken(asking ? [] : [words]);
  const fighting = shown.view.battle !== null;
  const kind = fighting ? 'coach-strip' : shown.loot ? 'card coach raised' : 'card coach';
  const tock = <Sprite art={session.assets.art} layers={['story/tock']} />;
  return (
    <div key={prompt.id} class={kind} style={{ '--wrist': Number.isFinite(wristTop) ? wristTop : 150 }}>
      {fighting ? <span class="coach-face">{tock}</span> : tock}
      <p>{words}</p>
      {press && <Press id={prompt.id} press={press} />}
    </div>
  );
}

/** Tock's prompts in the tutorial. In a battle they take a row of their own under the screen, and cover nothing. */
export function Coached({
  children,
  overlay,
  ...props
}: PlayProps & { overlay: Overlay | null; children: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { level, view } = props.shown;
  const covered = useContext(Covered);
  const tried = useMemo(() => new Set<Trick>(), []);
  const trick = overlay === 'stats' ? 'stats' : trickIn(view);
  if (trick) tried.add(trick);
  const prompt = covered ? null : promptFor(level, view, tried);
  return (
    <div class="coached" data-press={prompt?.press}>
      {children}
      <aside aria-live="polite" aria-label={say('story.tock')}>
        {prompt && <Advice {...props} prompt={prompt} />}
      </aside>
    </div>
  );
}
