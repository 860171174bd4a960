import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Direction, Press } from '../../../../input/actions.ts';
import type { Message } from '../../../../text/message.ts';
import { ActionButton } from '../../../ui/action-button.tsx';
import { announce } from '../../../ui/announcer.ts';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { Cue, type Hint } from '../../../ui/hint-bar.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { usable } from '../../rules/explore.ts';
import { answersMissing } from '../../rules/goal.ts';
import { isHidden, showsLock } from '../../rules/passages.ts';
import { roomOf } from '../../rules/lookup.ts';
import type { ExploreCommand } from '../../rules/state.ts';
import { keyName, listOf } from '../narration.ts';
import type { Shown } from '../session.ts';
import { lookAround, outlook, passageAt, wayAt } from './bearings.ts';
import { Hud, Meter } from './hud.tsx';
import type { Overlay, PlayProps } from './props.ts';
import { Wrist } from './wrist.tsx';

/** In the order of the keys on the wrist, with each one's quarter turns from straight ahead. */
const WAYS: [Direction, number][] = [
  ['left', -1],
  ['up', 0],
  ['right', 1],
  ['down', 2],
];

/** A doorway to the side is at the very edge of the picture, so an arrow points it out. */
const SIDES = WAYS.filter(([, quarters]) => Math.abs(quarters) === 1);

const COMMANDS: Partial<Record<Press['action'], ExploreCommand>> = {
  ...Object.fromEntries(WAYS.map(([way, quarters]) => [way, { type: 'turn', quarters }])),
  up: { type: 'walk' },
  check: { type: 'use' },
  circle: { type: 'shop' },
};

const OVERLAYS: Partial<Record<Press['action'], Overlay>> = {
  x: 'pause',
  pause: 'pause',
  square: 'stats',
};

const HINTS: Hint[] = [
  { action: 'move', label: 'hint.move' },
  { action: 'square', label: 'hint.map' },
  { action: 'circle', label: 'hint.shop' },
  { action: 'x', label: 'hint.pause' },
];

/** With no news, the message line says what there is to do here. */
function surroundings(shown: Shown): Message {
  const { level } = shown;
  const { progress } = shown.view;
  const here = usable(level, progress);
  if (here === 'locked-exit')
    return { key: 'here.locked-exit', params: { key: keyName(level.exit.lock ?? '') } };
  if (here !== 'passage' && here !== 'wall') return { key: `here.${here}` };
  const passages = Object.values(roomOf(level, progress.room).passages);
  if (passages.some((passage) => isHidden(progress, progress.room, passage))) return { key: 'here.draft' };
  const onward = WAYS.filter(([, quarters]) => quarters !== 2 && passageAt(level, progress, quarters));
  const ways = listOf(onward.map(([way]) => ({ key: `here.${way}` })));
  return ways ? { key: 'here.ways', params: { ways } } : { key: 'here.dead-end' };
}

/** Tells a screen reader of each room on coming to rest in it, and after that only of what has changed. */
function useBearings(shown: Shown): void {
  const say = useSay();
  const told = useRef({ room: '', ahead: '', here: '' });
  const { level, view } = shown;
  const { progress } = view;
  useLayoutEffect(() => {
    if (view.phase.kind !== 'explore') return;
    const last = told.current;
    const sight = surroundings(shown);
    // The ways are told one by one, so the message line's list of them would only repeat them.
    const here = ['here.ways', 'here.dead-end'].includes(sight.key) ? '' : say(sight);
    const ahead = say(outlook(level, progress));
    told.current = { room: progress.room, ahead, here };
    if (last.room === progress.room)
      return announce(ahead !== last.ahead && ahead, here !== last.here && here);
    const count = { right: progress.rightAnswers, goal: level.goal };
    const goal = last.room === '' && answersMissing(level, progress) > 0 && say('goal.label', count);
    announce(
      goal,
      here,
      lookAround(level, progress)
        .map((line) => say(line))
        .join(' '),
    );
  }, [view]);
}

function Goal({ level, view }: Shown): JSX.Element | null {
  const say = useSay();
  if (level.goal === 0) return null;
  const count = { right: view.progress.rightAnswers, goal: level.goal };
  const asleep = answersMissing(level, view.progress) > 0;
  return (
    <p class="plate nameplate goal">
      <Icon name="swirl" />
      {asleep ? say('goal.count', count) : say('goal.open')}
      {asleep && (
        <Meter class="magic" value={count.right} most={count.goal} label={say('goal.label', count)} />
      )}
    </p>
  );
}

function Swipes(): JSX.Element {
  const { input } = useServices();
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (area.current ? input.bindSwipes(area.current) : undefined), []);
  return <div ref={area} class="swipes" />;
}

export function Explore({ session, shown, open }: PlayProps): JSX.Element {
  const say = useSay();
  const { view, level, news, loot } = shown;
  const { art } = session.assets;
  const still = view.phase.kind === 'explore';
  const here = usable(level, view.progress);
  const name = say(shown.name);
  useBearings(shown);

  function onPress({ action, repeat }: Press): boolean {
    const command = COMMANDS[action];
    const overlay = OVERLAYS[action];
    // Only a fresh press waits for a move to end. A held one would carry the hero on after its release.
    if (command && (still || !repeat)) session.send(command);
    if (overlay) open(overlay);
    return true;
  }

  const prizes = loot
    ? [...loot.keys.map((key) => `key-${key}`), ...loot.items, ...(loot.cents > 0 ? ['coins'] : [])]
    : [];
  return (
    <Screen name="quest/explore" class="quest" busy={!still} hints={HINTS} onPress={onPress}>
      <h1 class="for-reader">{name}</h1>
      <Swipes />
      <Hud session={session} shown={shown}>
        <p class="message">
          {news ? say(news) : view.phase.kind === 'walk' ? name : say(surroundings(shown))}
        </p>
      </Hud>
      <Goal {...shown} />
      <div class="stage">
        {still &&
          SIDES.map(
            ([way, quarters]) =>
              passageAt(level, view.progress, quarters) && (
                <span key={way} class={`signpost signpost-${way}`}>
                  <Icon name="way" />
                </span>
              ),
          )}
        {prizes.length > 0 && (
          <div class="panel prizes">
            {prizes.map((prize, i) => (
              <Sprite key={i} art={art} layers={[`item/${prize}`]} />
            ))}
          </div>
        )}
      </div>
      <Wrist session={session} shown={shown}>
        <div class="walk-pad">
          {WAYS.map(([way, quarters]) => {
            const passage = passageAt(level, view.progress, quarters);
            const lock = passage && showsLock(view.progress, passage);
            const label = say(`way.${way}`, { way: wayAt(level, view.progress, quarters) });
            return (
              <ActionButton
                key={way}
                action={way}
                class={`key way-${way} ${passage ? 'blue' : 'walled'}`}
                label={label}
              >
                <Glyph name={way} />
                {lock && <Sprite art={art} layers={[`item/key-${lock}`]} />}
              </ActionButton>
            );
          })}
          <ActionButton action="check" class="key use green">
            <span aria-hidden="true">
              <Cue action="check" />
            </span>
            <span>{say(`use.${here}`)}</span>
          </ActionButton>
        </div>
      </Wrist>
    </Screen>
  );
}
