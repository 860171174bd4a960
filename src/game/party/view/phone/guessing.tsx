import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MOST_GUESS_LENGTH, type SeatView } from '../../../../formats/party/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { type Say, useSay, useServices } from '../../../ui/services.ts';
import { alphabetOf, Speller } from '../../../ui/speller.tsx';
import { Bubble } from '../parts/robot-says.tsx';
import { Clue, Done } from './clue.tsx';
import { Field, typingIn, useSpelling } from './field.tsx';
import { Badge, type SeatProps, useHoldUp, useLeaveHints } from './frame.tsx';
import { isPlaying } from './guest.ts';

type Guess = SeatView['guesses'][number];

function lineOf(say: Say, { text, verdict }: Guess): string {
  if (text === null || (verdict !== 'close' && verdict !== 'wrong'))
    return say(`party.phone.guess.${verdict}`);
  return say(`party.phone.guess.said-${verdict}`, { text });
}

/** A round in which the AI draws and the player types. The box is at the top, clear of a phone's keyboard. */
export function Guessing(seat: SeatProps): JSX.Element {
  const { guest, view } = seat;
  const { sound } = useServices();
  const say = useSay();
  const spelling = useSpelling();
  const holdUp = useHoldUp(seat);
  const hints = useLeaveHints();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const playing = isPlaying(view);
  const tooLong = [...text.trim()].length > MOST_GUESS_LENGTH;
  const lines = view.guesses.map((guess) => lineOf(say, guess));
  const advice = say(tooLong ? 'party.phone.guess.too-long' : 'party.phone.guess.look', {
    most: MOST_GUESS_LENGTH,
  });

  function send(): void {
    if (text.trim() === '') return;
    if (!tooLong && guest.guess(text.trim())) setText('');
    else sound.play('refuse');
  }

  if (spelling && playing)
    return (
      <Speller
        name="party/phone/guess"
        class="phone-spelling guessing"
        title={say('party.phone.guess.title')}
        label={say('party.phone.guess.field')}
        letters={alphabetOf(say)}
        value={text}
        note={holdUp ? say(holdUp) : tooLong ? advice : (lines[lines.length - 1] ?? advice)}
        onEdit={setText}
        onAdd={(letter) => setText(text + letter.toLowerCase())}
        onFinish={send}
        onBack={seat.onLeave}
      >
        <Clue {...seat} />
        <Button effect="digit" onPress={() => setText(`${text} `)}>
          {say('name.space')}
        </Button>
      </Speller>
    );
  return (
    <Screen
      name="party/phone/guess"
      class="phone phone-guessing"
      hints={hints}
      onBack={seat.onLeave}
      {...typingIn(field, send)}
    >
      <h1 class="for-reader">{say('party.phone.guess.title')}</h1>
      <Badge {...seat} />
      <div class="phone-column">
        <Clue {...seat} />
        <Field
          field={field}
          label={say('party.phone.guess.field')}
          action={say('party.phone.guess.send')}
          capitals="none"
          value={playing ? text : ''}
          locked={!playing}
          onEdit={setText}
          onSend={send}
        />
        {playing && (tooLong || lines.length === 0) && <Bubble mood="drawing">{advice}</Bubble>}
        {!playing && <Done view={view} />}
        <div class="phone-guesses" role="log" aria-label={say('party.phone.guess.history')}>
          {/* The newest comes first, next to the box. */}
          {view.guesses
            .map(({ verdict }, i) => (
              <p key={i} class={verdict}>
                {lines[i]}
              </p>
            ))
            .reverse()}
        </div>
      </div>
    </Screen>
  );
}
