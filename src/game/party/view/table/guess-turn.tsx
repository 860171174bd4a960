import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sumOf } from '../../../../engine/core/numbers.ts';
import { MOST_GUESS_LENGTH } from '../../../../formats/party/messages.ts';
import { Button } from '../../../ui/button.tsx';
import { Confetti } from '../../../ui/confetti.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { erasesWithBack, menuHints } from '../../../ui/hint-bar.tsx';
import { type Say, useSay, useServices } from '../../../ui/services.ts';
import { alphabetOf, Speller } from '../../../ui/speller.tsx';
import { useSpoken } from '../../../ui/spoken.ts';
import { useWatched } from '../../../ui/watched.ts';
import { BLANK } from '../../rules/ink.ts';
import { ARTIST_MS } from '../../rules/pace.ts';
import { WRONG_PICK_MS } from '../../rules/table/table.ts';
import type { TableView } from '../../rules/table/types.ts';
import { ArtistSketch } from '../easel/artist-sketch.tsx';
import { useCurtain } from '../parts/backdrop.tsx';
import { Blanks } from '../parts/blanks.tsx';
import { ChoiceMark } from '../parts/choice-mark.tsx';
import { Bubble } from '../parts/robot-says.tsx';
import type { Mood } from '../parts/robot.tsx';
import { Scene } from './scene.tsx';
import type { Playing } from './session.ts';
import { TurnBar, useElapsed } from './turn-bar.tsx';

function remarkOf(say: Say, { phase, turn }: TableView): { mood: Mood; text: string } {
  const miss = turn.misses[turn.misses.length - 1];
  if (turn.took !== null) return { mood: 'happy', text: say('party.table.got-it') };
  if (phase !== 'turn') return { mood: 'puzzled', text: say('party.tricky') };
  if (!miss) return { mood: 'drawing', text: say('party.what') };
  if (turn.choices)
    return { mood: 'puzzled', text: say('party.table.wrong-pick', { seconds: WRONG_PICK_MS / 1000 }) };
  if (miss.close) return { mood: 'happy', text: say('party.table.close', { text: miss.text }) };
  return { mood: 'puzzled', text: say('party.table.wrong', { text: miss.text }) };
}

function Artwork(playing: Playing): JSX.Element {
  const { phase, turn } = playing.view;
  const drawing = useWatched(playing.session.sheets)[turn.sheet] ?? BLANK;
  const elapsed = useElapsed(playing);
  return (
    <div class="table-artwork party-paper">
      <ArtistSketch
        drawing={drawing}
        elapsedMs={phase === 'turn' ? elapsed : ARTIST_MS}
        totalMs={ARTIST_MS}
        paused={phase !== 'turn'}
        label={useSay()('party.artwork')}
      />
    </div>
  );
}

function Choices({ session, view: { phase, turn }, choices }: Playing & { choices: string[] }): JSX.Element {
  const say = useSay();
  const isOut = (id: string): boolean =>
    phase === 'turn' ? turn.misses.some(({ text }) => text === id) : id !== turn.word;
  return (
    <div class="table-choices">
      {choices.map((id, index) => (
        <Button
          key={id}
          class={isOut(id) ? 'table-out' : `party-choice party-choice-${index}`}
          unavailable={isOut(id)}
          effect={null}
          onPress={() => session.send({ kind: 'choice', index })}
        >
          {isOut(id) ? <Glyph name="x" class="face" /> : <ChoiceMark index={index} />}
          <span>{say(`party.word.${id}`)}</span>
        </Button>
      ))}
    </div>
  );
}

/** The robot draws, and the player picks the word, types it or spells it. */
export function GuessTurn(playing: Playing): JSX.Element {
  useCurtain();
  const { session, view, onPause } = playing;
  const { phase, turn } = view;
  const say = useSay();
  const spells = erasesWithBack(useWatched(useServices().hands).device);
  const [text, setText] = useState('');
  const [spelling, setSpelling] = useState(false);
  const [inField, setInField] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const over = phase !== 'turn';
  const remark = remarkOf(say, view);
  const options = over ? [] : (turn.choices ?? []).map((id) => say(`party.word.${id}`));
  useSpoken(turn.misses.length > 0 ? [remark.text] : [remark.text, ...options]);

  function submit(): void {
    session.send({ kind: 'guess', text });
    setText('');
    setSpelling(false);
    field.current?.focus();
  }
  function spell(): void {
    session.send({ kind: 'extend' });
    setSpelling(true);
  }

  if (spelling && !over) {
    const edit = (value: string): void => setText(value.slice(0, MOST_GUESS_LENGTH));
    return (
      <Speller
        name="party/table/spell"
        class="table-spell"
        title={say('party.table.your-guess')}
        label={say('party.table.your-guess')}
        letters={alphabetOf(say)}
        value={text}
        note={say('party.table.letters', { count: sumOf(turn.blanks) })}
        onEdit={edit}
        onAdd={(letter) => edit(text + letter)}
        onFinish={submit}
        onBack={() => setSpelling(false)}
      >
        <Button onPress={() => setSpelling(false)}>{say('party.table.look-again')}</Button>
      </Speller>
    );
  }

  function answers(): JSX.Element | null {
    if (turn.choices) return <Choices {...playing} choices={turn.choices} />;
    if (over) return null;
    if (spells) {
      return (
        <Button class="green" onPress={spell}>
          {say('party.table.spell')}
        </Button>
      );
    }
    return (
      <div class="table-typing">
        <input
          ref={field}
          class="slot"
          aria-label={say('party.table.your-guess')}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="send"
          spellcheck={false}
          maxLength={MOST_GUESS_LENGTH}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onFocus={() => setInField(true)}
          onBlur={() => setInField(false)}
        />
        <Button class="green" effect={null} onPress={submit}>
          {say('party.table.guess')}
        </Button>
      </div>
    );
  }

  return (
    <Scene
      name="party/table/guess"
      class={`table-turn table-guess ${turn.choices ? '' : 'table-typed'}`}
      // The field and the button take each other's place, and the focus must follow.
      step={String(!turn.choices && spells)}
      busy={over}
      hints={menuHints({ several: turn.choices !== null, back: false })}
      typing={inField ? 'text' : undefined}
      onPress={({ action }) => {
        const submits = action === 'check' && document.activeElement === field.current;
        if (submits) submit();
        return submits;
      }}
      onPause={onPause}
    >
      <TurnBar {...playing}>{over ? say(`party.word.${turn.word}`) : <Blanks parts={turn.blanks} />}</TurnBar>
      <div class="table-stage">
        <Artwork {...playing} />
        <div class="table-side">
          <Bubble mood={remark.mood}>{remark.text}</Bubble>
          {answers()}
        </div>
      </div>
      {turn.took !== null && <Confetti />}
    </Scene>
  );
}
