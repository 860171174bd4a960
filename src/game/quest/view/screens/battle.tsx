import type { JSX } from 'preact';
import type { Press } from '../../../../input/actions.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { NumberPad } from '../../../ui/number-pad.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { Phase } from '../../rules/state.ts';
import type { BattleView } from '../../rules/view.ts';
import { creatureName } from '../narration.ts';
import { type Answering, useAnswering } from './answering.ts';
import { battleHints } from './battle-hints.ts';
import { Equation, Solved } from './equation.tsx';
import { Hud, Meter, Wrist } from './hud.tsx';
import { Lesson, Verdict } from './lesson.tsx';
import type { PlayProps } from './props.ts';
import { Timer } from './timer.tsx';

type MenuChoice = 'attack' | 'item' | 'flee';

/** It opens on the attack, after an item or a failed escape too, so one press leads to the next problem. */
function Menu({
  battle,
  onChoose,
}: {
  battle: BattleView;
  onChoose: (choice: MenuChoice) => void;
}): JSX.Element {
  const say = useSay();
  const critical = battle.challenge?.bonus;
  return (
    <div class="battle-menu">
      <Button class={critical ? 'attack critical' : 'attack'} first onPress={() => onChoose('attack')}>
        <Icon name={critical ? 'crown' : 'sword'} />
        {say(critical ? 'battle.critical' : 'battle.attack')}
      </Button>
      <Button onPress={() => onChoose('item')}>
        <Icon name="bag" />
        {say('battle.item')}
      </Button>
      <Button unavailable={!battle.canFlee} effect={null} onPress={() => onChoose('flee')}>
        <Icon name="boot" />
        {say('battle.flee')}
      </Button>
    </div>
  );
}

function cheerFor(phase: Phase): string {
  if (phase.kind === 'strike') return phase.damage > 1 ? 'battle.big-hit' : 'battle.right';
  if (phase.kind === 'struck') return phase.blocked ? 'battle.blocked' : 'battle.ouch';
  return phase.kind === 'encounter' ? 'battle.get-ready' : 'battle.beaten';
}

/** What the wrist shows while blows land and there is nothing to press. */
function Cheer({ phase }: { phase: Phase }): JSX.Element {
  const say = useSay();
  return (
    <p key={phase.kind} class="cheer" role="alert">
      {phase.kind === 'strike' && <Glyph name="check" class="face" />}
      {say(cheerFor(phase))}
    </p>
  );
}

/** What the scroll shows: the problem while there is one, and otherwise the message line. */
function Scroll({ shown, answering }: Pick<PlayProps, 'shown'> & { answering: Answering }): JSX.Element {
  const say = useSay();
  const { phase, battle } = shown.view;
  const problem = battle?.challenge?.problem;
  if (phase.kind === 'strike') return <Solved problem={phase.problem} />;
  if (phase.kind === 'struck') return <Verdict {...phase} />;
  if (phase.kind !== 'problem' || !problem)
    return <p class="message">{say(shown.news ?? 'battle.your-turn')}</p>;
  const label = say({
    ...problem.prompt,
    params: { ...problem.prompt.params, answer: { key: 'battle.blank' } },
  });
  return (
    <Equation problem={problem}>
      <input
        ref={answering.field}
        class={answering.typed.length > 3 ? 'answer long' : 'answer'}
        tabIndex={-1}
        inputMode="none"
        autocomplete="off"
        placeholder="?"
        aria-label={label}
        value={answering.typed}
        onInput={(event) => answering.set(event.currentTarget.value)}
      />
    </Equation>
  );
}

export function Battle({ session, shown, open }: PlayProps): JSX.Element | null {
  const say = useSay();
  const hands = useWatched(useServices().hands);
  const { view, news } = shown;
  const { phase, battle } = view;
  const answering = useAnswering(session, view.phaseBegan);
  if (!battle) return null;

  const { challenge } = battle;
  const asking = phase.kind === 'problem';
  function choose(choice: MenuChoice): void {
    if (choice === 'item') open('bag');
    else session.send({ type: choice });
  }
  function onPress(press: Press): boolean {
    if (asking && answering.onPress(press)) return true;
    if (press.action === 'pause' || press.action === 'x') open('pause');
    else if (press.action === 'square') open('stats');
    else if (press.action === 'circle' && phase.kind === 'choose') choose('item');
    else return false;
    return true;
  }

  const name = say(creatureName(battle.creature));
  const note = asking && (news ?? (challenge?.hinted && challenge.problem.hint));
  return (
    <Screen
      name="quest/battle"
      class="quest"
      step={`${view.phaseBegan} ${battle.canFlee}`}
      busy={!asking && view.phaseEnds !== null}
      hints={battleHints(phase, hands, answering.typed, challenge?.hinted ?? false)}
      typing={asking ? 'number' : undefined}
      startAt={asking && hands.mode === 'pc' ? answering.field : undefined}
      onText={answering.onText}
      onPress={onPress}
    >
      <h1 class="for-reader">{name}</h1>
      {phase.kind === 'lesson' ? (
        <Lesson miss={phase} onDone={() => session.send({ type: 'continue' })} />
      ) : (
        <>
          <Hud session={session} shown={shown}>
            <Scroll shown={shown} answering={answering} />
          </Hud>
          <p class={battle.boss ? 'plate nameplate boss' : 'plate nameplate'}>
            {name}
            <Meter
              class="health"
              value={battle.health}
              most={battle.fullHealth}
              label={say('battle.health', { health: battle.health, most: battle.fullHealth })}
            />
            {battle.waiting.length > 0 && say('battle.more', { count: battle.waiting.length })}
            {asking && view.phaseEnds !== null && <Timer session={session} ends={view.phaseEnds} />}
          </p>
          <div class="stage" role="status">
            {note && (
              <p class="card note">
                {!news && <Icon name="bulb" />}
                {say(note)}
              </p>
            )}
          </div>
          <Wrist session={session} shown={shown}>
            {asking && (
              <NumberPad onDigit={answering.add} onErase={answering.erase} onSubmit={answering.submit} />
            )}
            {phase.kind === 'choose' && <Menu battle={battle} onChoose={choose} />}
            {!asking && phase.kind !== 'choose' && <Cheer phase={phase} />}
          </Wrist>
        </>
      )}
    </Screen>
  );
}
