import type { ComponentChildren, JSX } from 'preact';
import type { Press } from '../../../../../input/actions.ts';
import type { Hint } from '../../../../ui/hint-bar.tsx';
import { Screen } from '../../../../ui/screen.tsx';
import { useSay } from '../../../../ui/services.ts';
import { roundOf } from '../../headings.ts';
import { Clock } from '../../parts/clock.tsx';
import { PartyIcon } from '../../parts/icon.tsx';
import { isUnderWay, type Show } from './show.ts';

interface Props {
  name: string;
  class: string;
  show: Show;
  step?: string;
  /** Whether it has buttons to choose among. */
  chooses?: boolean;
  /** The top row. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen that the whole room watches. The host's tools are one press away from each. */
export function Stage({ name, class: extra, show, step = '', chooses, bar, children }: Props): JSX.Element {
  const say = useSay();
  const { hosting, view, status, onTools } = show;
  const isPaused = view.paused === 'host';
  const hints: Hint[] = [
    ...(chooses ? [{ action: 'check', label: 'hint.choose' } as const] : []),
    ...(isUnderWay(view) && !isPaused ? [{ action: 'pause', label: 'hint.pause' } as const] : []),
    { action: 'x', label: 'party.host.tools' },
  ];
  function press({ action }: Press): boolean {
    if (action !== 'pause') return false;
    if (isUnderWay(view)) hosting.send({ kind: 'pause', paused: !isPaused });
    else onTools();
    return true;
  }
  return (
    <Screen name={name} step={step} class={`host ${extra}`} hints={hints} onPress={press} onBack={onTools}>
      {bar && <div class="party-bar host-bar">{bar}</div>}
      {status === 'lost' && !isUnderWay(view) && (
        <p class="warning host-lost" role="alert">
          {say('party.host.paused.lost.text')}
        </p>
      )}
      <div class="host-body">{children}</div>
    </Screen>
  );
}

export function RoundCount({ view }: Pick<Show, 'view'>): JSX.Element {
  const say = useSay();
  const { round, settings } = view;
  const rounds = settings.mode === 'royale' ? null : settings.rounds;
  return <p class="host-count">{roundOf(say, Math.max(1, round), rounds)}</p>;
}

/** Which round it is, and the room's code for anyone who has to get back in. */
export function Corner({ show: { view, invitation } }: { show: Show }): JSX.Element {
  const say = useSay();
  return (
    <div class="host-corner">
      {isUnderWay(view) && <RoundCount view={view} />}
      {invitation && (
        <p class="host-small-code">
          <PartyIcon name={view.locked ? 'lock' : 'phone'} />
          <span class="for-reader">{say('party.host.code')}</span>
          <b>{invitation.code}</b>
        </p>
      )}
    </div>
  );
}

export function PhaseClock({
  show: { view, hosting },
  quiet = false,
}: {
  show: Show;
  quiet?: boolean;
}): JSX.Element | null {
  return (
    view.clock && (
      <Clock ms={view.clock.ms} msLeft={hosting.msLeft()} paused={view.paused !== null} quiet={quiet} />
    )
  );
}
