import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { money } from '../../../maths/numerals.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { menuHints } from '../../../ui/hint-bar.tsx';
import { useAnswering } from '../../../ui/problem/answering.ts';
import { Controls } from '../../../ui/problem/controls.tsx';
import { FlipKey } from '../../../ui/problem/flip.tsx';
import { Note } from '../../../ui/problem/problem-card.tsx';
import { useRich } from '../../../ui/problem/rich.tsx';
import { askingProps } from '../../../ui/problem/screen-props.ts';
import { Slots } from '../../../ui/problem/slots.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Ending, Offering, Paying, Receipt, Trade } from '../../rules/shop/visit.ts';
import { isWorn } from '../../rules/shop/wares.ts';
import { itemName } from '../narration.ts';
import type { PlayProps } from '../screens/props.ts';
import { Wrist } from '../screens/wrist.tsx';
import { type Mood, Stall } from './stall.tsx';
import { findingOf, paymentProblem, pitchOf, workingOf } from './sums.ts';

type Props<Visit> = { play: PlayProps; visit: Visit };

const MOODS: Record<Ending, Mood> = {
  plain: 'pleased',
  trusted: 'pleased',
  doubted: 'idle',
  caught: 'caught',
  tricked: 'sly',
};

function Bill({
  play,
  trade,
  settled,
  children,
}: {
  play: PlayProps;
  trade: Trade;
  /** A screen reader has heard its numbers by then. */
  settled?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const say = useSay();
  return (
    <section class="card bill">
      <p class="bill-line" role={settled ? undefined : 'status'}>
        <Sprite art={play.session.assets.art} layers={[`item/${trade.item}`]} />
        <span class="bill-goods">
          {say('shop.line', { count: trade.count, item: itemName(trade.item) })}
        </span>{' '}
        <span class="bill-price">{say('shop.each', { price: money(trade.each) })}</span>
      </p>
      {children}
    </section>
  );
}

export function Payment({ play, visit }: Props<Paying>): JSX.Element | null {
  const say = useSay();
  const rich = useRich();
  const { hands, sound } = useServices();
  const inHand = useWatched(hands);
  const { session, shown } = play;
  const answering = useAnswering({
    problem: paymentProblem(visit),
    hinted: visit.help > 0,
    remark: null,
    onSubmit: (typed) => session.send({ type: 'shop-pay', typed }),
    onHint: () => session.send({ type: 'shop-hint' }),
    onBack: () => session.send({ type: 'shop-back' }),
  });
  useLayoutEffect(() => {
    if (visit.refusal) sound.play('refuse');
  }, [shown.view.phaseBegan]);
  // With large text the bill scrolls, and the hint is at its foot.
  useEffect(() => {
    document.querySelector('.bill .note')?.scrollIntoView({ block: 'nearest' });
  }, [visit.help]);
  if (answering?.draft.kind !== 'slots') return null;
  return (
    <Stall
      play={play}
      class="paying"
      step={`pay ${visit.misses}`}
      mood="idle"
      says={say(visit.refusal ?? 'shop.pay.ask')}
      {...askingProps(answering, inHand, 'shop.pay')}
      onPress={answering.onPress}
      below={
        <Wrist session={session} shown={shown}>
          <Controls answering={answering} />
        </Wrist>
      }
    >
      <Bill play={play} trade={visit.trade}>
        <p class="prompt">
          {rich(answering.problem.prompt, <Slots answering={answering} draft={answering.draft} />)}
        </p>
        <Note answering={answering} />
      </Bill>
    </Stall>
  );
}

/** He looks as sly over a fair offer as over a bad one. Only the numbers tell them apart. */
export function Haggle({ play, visit }: Props<Offering>): JSX.Element {
  const say = useSay();
  const { session } = play;
  const judge = (accept: boolean) => (): void => session.send({ type: 'shop-judge', accept });
  return (
    <Stall
      play={play}
      class="haggling"
      step="offer"
      mood="sly"
      says={say(pitchOf(visit))}
      onBack={() => session.send({ type: 'shop-back' })}
    >
      <Bill play={play} trade={visit.trade}>
        <p class="bill-question" role="status">
          {say(`shop.ask.${visit.offer.kind}`)}
        </p>
      </Bill>
      <div class="panel row verdicts">
        <Button class="green" effect={null} onPress={judge(true)}>
          {say('shop.accept')}
        </Button>
        <Button class="red" effect={null} onPress={judge(false)}>
          {say('shop.refuse')}
        </Button>
        <FlipKey />
      </div>
    </Stall>
  );
}

export function Settled({ play, visit }: Props<Receipt>): JSX.Element {
  const say = useSay();
  const { sound } = useServices();
  const { trade, offer, ending, gain } = visit;
  const done = (): void => play.session.send({ type: 'shop-back' });
  useLayoutEffect(() => sound.play(ending === 'caught' || ending === 'tricked' ? ending : 'till'), []);
  const putOn = trade.side === 'buy' && isWorn(play.shown.view.hero, trade.item);
  const outcome = ending !== 'plain' ? ending : putOn ? 'equipped' : `plain.${trade.side}`;
  return (
    <Stall
      play={play}
      step="receipt"
      mood={MOODS[ending]}
      says={say(`shop.says.${ending}`)}
      hints={menuHints({ several: false, back: true })}
      onBack={done}
    >
      <Bill play={play} trade={trade} settled>
        <div role="alert">
          {workingOf(visit).map((sum) => (
            <p key={sum.key} class="bill-sum">
              {say(sum)}
            </p>
          ))}
          {offer && <p class="words">{say(findingOf(offer))}</p>}
          <p class="bill-ending" data-ending={ending}>
            {ending !== 'doubted' && <Glyph name={gain < 0 ? 'x' : 'check'} class="face" />}
            {say(`shop.ending.${outcome}`, { gain: money(Math.abs(gain)) })}
          </p>
        </div>
      </Bill>
      <div class="lesson-keys bill-done">
        <FlipKey />
        <Button first onPress={done}>
          {say('shop.done')}
        </Button>
      </div>
    </Stall>
  );
}
