import type { ComponentChildren, JSX } from 'preact';
import type { Press } from '../../../../input/actions.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph, Icon } from '../../../ui/glyph.tsx';
import { useAnswering } from '../../../ui/problem/answering.ts';
import { Controls } from '../../../ui/problem/controls.tsx';
import { Glossary } from '../../../ui/problem/glossary.tsx';
import { isBare } from '../../../ui/problem/layout.ts';
import { Lesson } from '../../../ui/problem/lesson.tsx';
import { Note, ProblemCard } from '../../../ui/problem/problem-card.tsx';
import { askingProps } from '../../../ui/problem/screen-props.ts';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { Phase } from '../../rules/state.ts';
import type { BattleView } from '../../rules/view.ts';
import { creatureName } from '../narration.ts';
import { battleHints } from './battle-hints.ts';
import { Hud, Meter, Wrist } from './hud.tsx';
import type { PlayProps } from './props.ts';
import { Scroll } from './scroll.tsx';
import { Timer } from './timer.tsx';

type MenuChoice = 'attack' | 'item' | 'flee' | 'rest';

/** It opens on the attack, after an item or a failed escape too, so one press leads to the next problem. */
function Menu({
  battle,
  practice,
  onChoose,
}: {
  battle: BattleView;
  /** Practice has no items, and nowhere to flee to. */
  practice: boolean;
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
      {practice ? (
        <Button class="rest" onPress={() => onChoose('rest')}>
          <Icon name="hourglass" />
          {say('battle.rest')}
        </Button>
      ) : (
        <>
          <Button onPress={() => onChoose('item')}>
            <Icon name="bag" />
            {say('battle.item')}
          </Button>
          <Button unavailable={!battle.canFlee} effect={null} onPress={() => onChoose('flee')}>
            <Icon name="boot" />
            {say('battle.flee')}
          </Button>
        </>
      )}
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

function Nameplate({ battle, children }: { battle: BattleView; children: ComponentChildren }): JSX.Element {
  const say = useSay();
  const { creature, health, fullHealth, waiting } = battle;
  return (
    <p class={battle.boss ? 'plate nameplate boss' : 'plate nameplate'}>
      {say(creatureName(creature))}
      <Meter
        class="health"
        value={health}
        most={fullHealth}
        label={say('battle.health', { health, most: fullHealth })}
      />
      {waiting.length > 0 && say('battle.more', { count: waiting.length })}
      {children}
    </p>
  );
}

export function Battle({ session, shown, open }: PlayProps): JSX.Element | null {
  const say = useSay();
  const services = useServices();
  const hands = useWatched(services.hands);
  const { view, news } = shown;
  const { phase, battle } = view;
  const waiting = useAnswering({
    problem: battle?.challenge?.problem ?? null,
    hinted: battle?.challenge?.hinted ?? false,
    remark: news,
    onSubmit: (typed) => session.send({ type: 'answer', typed }),
    onHint: () => session.send({ type: 'hint' }),
    onBack: () => session.send({ type: 'back' }),
  });
  if (!battle) return null;

  // A problem also waits behind the menu, with the work that has been done on it.
  const answering = phase.kind === 'problem' ? waiting : null;
  const onCard = answering && !isBare(answering.problem, services.text);
  const timer = answering && view.phaseEnds !== null && <Timer session={session} ends={view.phaseEnds} />;
  function choose(choice: MenuChoice): void {
    if (choice === 'item') open('bag');
    else if (choice === 'rest') open('pause');
    else session.send({ type: choice });
  }
  function onPress(press: Press): boolean {
    if (answering?.onPress(press)) return true;
    if (press.action === 'pause' || press.action === 'x') open('pause');
    else if (press.action === 'square') open('stats');
    else if (press.action === 'circle' && phase.kind === 'choose' && !view.practice) choose('item');
    else return false;
    return true;
  }

  return (
    <Glossary moment={view.phaseBegan}>
      <Screen
        name="quest/battle"
        class="quest"
        step={`${view.phaseBegan} ${battle.canFlee} ${answering?.jotting}`}
        lingers={phase.kind === 'lesson'}
        busy={!answering && view.phaseEnds !== null}
        {...(answering ? askingProps(answering, hands, 'hint.attack') : { hints: battleHints(phase) })}
        onPress={onPress}
      >
        <h1 class="for-reader">{say(creatureName(battle.creature))}</h1>
        {phase.kind === 'lesson' ? (
          <Lesson miss={phase} onDone={() => session.send({ type: 'continue' })} />
        ) : (
          <>
            {onCard ? (
              <ProblemCard answering={answering} corner={timer} />
            ) : (
              <Hud session={session} shown={shown}>
                <Scroll shown={shown} answering={answering} />
              </Hud>
            )}
            <Nameplate battle={battle}>{!onCard && timer}</Nameplate>
            <div class="stage">{answering && !onCard && <Note answering={answering} class="card" />}</div>
            <Wrist session={session} shown={shown}>
              {answering && <Controls answering={answering} />}
              {phase.kind === 'choose' && (
                <Menu battle={battle} practice={view.practice !== null} onChoose={choose} />
              )}
              {!answering && phase.kind !== 'choose' && <Cheer phase={phase} />}
            </Wrist>
          </>
        )}
      </Screen>
    </Glossary>
  );
}
