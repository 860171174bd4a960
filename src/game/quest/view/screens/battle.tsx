import type { JSX } from 'preact';
import type { Press } from '../../../../input/actions.ts';
import type { Message } from '../../../../text/message.ts';
import { Glyph } from '../../../ui/glyph.tsx';
import { type Answering, useAnswering } from '../../../ui/problem/answering.ts';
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
import { BattleMenu, type MenuChoice } from '../specials/battle-menu.tsx';
import { DivisionScreen } from '../specials/division/division-screen.tsx';
import { DoublePress, type DoublePressGuard, useDoublePressGuard } from '../specials/double-press.ts';
import { FractionsScreen } from '../specials/fractions/fractions-screen.tsx';
import { moveOf, MoveTimer } from '../specials/moves.tsx';
import { Nameplate } from '../specials/nameplate.tsx';
import { ShapesScreen } from '../specials/shapes/shapes-screen.tsx';
import { battleHints } from './battle-hints.ts';
import { Clearing } from './clearing.tsx';
import { Hearts, Hud } from './hud.tsx';
import type { PlayProps } from './props.ts';
import { Scroll } from './scroll.tsx';
import { Wrist } from './wrist.tsx';

function cheerFor(phase: Phase, { boss }: BattleView): string | Message {
  if (phase.kind === 'strike' && phase.comeback) return 'battle.comeback';
  if (phase.kind === 'strike' && phase.strong) return 'battle.strong-hit';
  if (phase.kind === 'strike')
    return phase.critical || phase.attack !== 'basic' ? 'battle.big-hit' : 'battle.right';
  if (phase.kind === 'struck') return phase.blocked ? 'battle.blocked' : 'battle.ouch';
  if (phase.kind === 'rally' && boss) return { key: 'battle.rally', params: { phase: boss.phase + 1 } };
  return phase.kind === 'encounter' ? 'battle.get-ready' : 'battle.beaten';
}

/** What the wrist shows while blows land and there is nothing to press. */
function Cheer({ phase, battle }: { phase: Phase; battle: BattleView }): JSX.Element {
  const say = useSay();
  return (
    <p key={phase.kind} class="cheer" role="alert">
      {phase.kind === 'strike' && <Glyph name="check" class="face" />}
      {say(cheerFor(phase, battle))}
    </p>
  );
}

interface ClashProps {
  play: PlayProps;
  battle: BattleView;
  answering: Answering | null;
  guard: DoublePressGuard;
}

/** The menu, the basic attack and the blows: all of a battle but its special attacks. */
function Clash({ play, battle, answering, guard }: ClashProps): JSX.Element {
  const { session, shown, open } = play;
  const { view } = shown;
  const { phase } = view;
  const say = useSay();
  const services = useServices();
  const hands = useWatched(services.hands);
  const onCard = answering && !isBare(answering.problem, services.text);
  const timer = answering && view.phaseEnds !== null && <MoveTimer play={play} />;
  const practice = view.practice !== null;

  function choose(choice: MenuChoice): void {
    if (choice === 'item') open('bag');
    else if (choice === 'rest') open('pause');
    else if (choice === 'flee') session.send({ type: 'flee' });
    else {
      guard.raise();
      session.send(choice === 'attack' ? { type: 'attack' } : { type: 'attack', special: choice });
    }
  }
  function onPress(press: Press): boolean {
    if (guard.swallows(press) || answering?.onPress(press)) return true;
    if (press.action === 'pause' || press.action === 'x') open('pause');
    else if (press.action === 'square') open('stats');
    else if (press.action === 'circle' && phase.kind === 'choose' && !practice) choose('item');
    else return false;
    return true;
  }

  return (
    <Screen
      name="quest/battle"
      class="quest clash"
      step={`${view.phaseBegan} ${battle.canFlee} ${answering?.jotting}`}
      lingers={phase.kind === 'lesson'}
      busy={guard.isUp || (!answering && view.phaseEnds !== null)}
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
          <Nameplate battle={battle} advises={phase.kind === 'choose' && !practice}>
            {!onCard && timer}
          </Nameplate>
          <div class="stage">
            {answering && !onCard && <Note answering={answering} class="card" />}
            {(onCard || answering?.hinted || answering?.remark) && <Clearing session={session} />}
          </div>
          <Wrist session={session} shown={shown}>
            {onCard && !practice && (
              <span class="wrist-hearts">
                <Hearts health={view.hero.health} most={view.fullHealth} />
              </span>
            )}
            {answering && <Controls answering={answering} />}
            {phase.kind === 'choose' && <BattleMenu battle={battle} practice={practice} onChoose={choose} />}
            {!answering && phase.kind !== 'choose' && <Cheer phase={phase} battle={battle} />}
          </Wrist>
        </>
      )}
    </Screen>
  );
}

export function Battle(play: PlayProps): JSX.Element | null {
  const { session, shown } = play;
  const { view, news } = shown;
  const { battle } = view;
  const guard = useDoublePressGuard();
  // A problem also waits behind the menu, with the work that has been done on it.
  const waiting = useAnswering({
    problem: battle?.challenge?.problem ?? null,
    hinted: battle?.challenge?.hinted ?? false,
    remark: news,
    onSubmit: (typed) => session.send({ type: 'answer', typed }),
    onHint: () => session.send({ type: 'hint' }),
    onBack: () => session.send({ type: 'back' }),
  });
  if (!battle) return null;

  const answering = view.phase.kind === 'problem' ? waiting : null;
  const move = moveOf(view);
  return (
    <Glossary moment={view.phaseBegan}>
      <DoublePress.Provider value={guard}>
        {move === 'division' && <DivisionScreen {...play} answering={answering} />}
        {move === 'fractions' && <FractionsScreen {...play} />}
        {move === 'geometry' && <ShapesScreen play={play} move="geometry" />}
        {move === null && <Clash play={play} battle={battle} answering={answering} guard={guard} />}
      </DoublePress.Provider>
    </Glossary>
  );
}
