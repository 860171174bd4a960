import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Press } from '../../../../input/actions.ts';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { erasesWithBack, type Hint } from '../../../ui/hint-bar.tsx';
import { NumberPad } from '../../../ui/number-pad.tsx';
import { ReadAloud } from '../../../ui/problem/read-aloud.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import { type Asked, readNumber } from '../../rules/asking.ts';
import { useTongueOf } from '../names.ts';
import { Heading, Prompt, PROMPT_ID, ReplyText, spokenOf } from './parts.tsx';
import { markMore, useReading } from './reading.ts';

const LONGEST_NUMBER = 24;

interface Props {
  asked: Asked;
  /** What is at stake, for the heading. */
  stakes: ComponentChildren;
  /** A message's key, to say why this question has come back. */
  notice: string | null;
  /** A message's key for what `onLeave` does. */
  leave: string;
  /** On a keyboard the focus starts on the prompt, where the key that opened the chest closes it. */
  checkLeaves?: boolean;
  onAnswer: (reply: number) => void;
  onLeave: () => void;
  onPause?: () => void;
}

/** An option is chosen and then submitted, since a slip of the thumb would cost a fifth of the light. */
export function QuestionScreen({
  asked,
  stakes,
  notice,
  leave,
  checkLeaves = false,
  onAnswer,
  onLeave,
  onPause,
}: Props): JSX.Element {
  const { sound, hands } = useServices();
  const { device, mode } = useWatched(hands);
  const say = useSay();
  const { question, order } = asked;
  const { voice } = useTongueOf(question);
  const isNumber = question.kind === 'number';
  const [chosen, setChosen] = useState<number | null>(null);
  const [typed, setTyped] = useState('');
  const [refused, setRefused] = useState(false);
  const [promptTakesFocus] = useState(checkLeaves && device === 'keyboard');
  const [onPrompt, setOnPrompt] = useState(promptTakesFocus);
  // Keys can come faster than the screen is drawn.
  const draft = useRef('');
  const footer = useRef<HTMLDivElement>(null);
  const { page, readOn } = useReading(question.id);
  const erases = isNumber && typed !== '' && erasesWithBack(device);

  function edit(text: string): void {
    sound.play(text.length < draft.current.length ? 'erase' : 'digit');
    setTyped((draft.current = text.slice(0, LONGEST_NUMBER)));
    setRefused(false);
  }
  const erase = (): void => edit(draft.current.slice(0, -1));
  function type(character: string): void {
    const now = draft.current;
    if (character === '-') edit(now.startsWith('-') ? now.slice(1) : `-${now}`);
    else edit(now + character);
  }
  function submit(): void {
    const reply = isNumber ? readNumber(draft.current) : chosen;
    if (reply !== null) return onAnswer(reply);
    sound.play('refuse');
    setRefused(true);
  }
  function choose(place: number): void {
    sound.play('select');
    setChosen(place);
    setRefused(false);
    footer.current?.querySelector<HTMLElement>('.submit')?.focus();
  }
  /** Listening for digits makes Space arrive as text too, so it is given back its usual work. */
  function shortcut(text: string): void {
    const place = Number(text) - 1;
    const option = page.current?.querySelectorAll('.option')[place];
    option?.scrollIntoView({ block: 'nearest' });
    if (option) return choose(place);
    if (text !== ' ') return;
    if (document.activeElement?.id === PROMPT_ID) onLeave();
    else document.querySelector<HTMLElement>('main :focus')?.click();
  }
  function onPress(press: Press): boolean {
    const { action } = press;
    const focusIsOnLeave = document.activeElement?.matches('.leave');
    const checksPrompt = action === 'check' && document.activeElement?.id === PROMPT_ID;
    if (action === 'pause') onPause?.();
    else if (action === 'circle' || (isNumber && press.submit && !focusIsOnLeave)) submit();
    else if (checksPrompt) (draft.current === '' ? onLeave : submit)();
    else if (isNumber && (action === 'delete' || (action === 'x' && erases))) erase();
    else if (action === 'x') onLeave();
    else return readOn(press);
    return true;
  }

  const hints: Hint[] = [
    isNumber && mode === 'pc'
      ? { action: 'digits', label: 'quiz.hint.type' }
      : { action: 'move', label: 'hint.move' },
    { action: 'check', label: onPrompt && !isNumber ? leave : 'hint.choose' },
    // A finger has the buttons in the panel.
    ...(device === 'touch' || (onPrompt && !isNumber)
      ? []
      : [{ action: 'x', label: erases ? 'hint.erase' : leave } as const]),
  ];
  const extras = [
    [{ label: say('quiz.minus'), sign: '−', onPress: () => type('-') }],
    [{ label: say('quiz.point'), glyph: 'point' as const, onPress: () => type('.') }],
  ];
  const hasPad = isNumber && mode === 'gb';
  return (
    <Screen
      name="quiz/question"
      class="quiz-dialog"
      hints={hints}
      typing="number"
      onText={isNumber ? type : shortcut}
      onPress={onPress}
    >
      <section class="panel">
        <Heading question={question}>{stakes}</Heading>
        <div class="quiz-page" ref={page}>
          {notice && <p class="quiz-notice">{say(notice)}</p>}
          <Prompt question={question} onFocusChange={promptTakesFocus ? setOnPrompt : undefined} />
          <div class="quiz-options" role="group" aria-labelledby={PROMPT_ID}>
            {order.map((_, place) => (
              <button
                key={place}
                type="button"
                class="key option"
                aria-keyshortcuts={String(place + 1)}
                aria-pressed={place === chosen}
                onClick={() => choose(place)}
              >
                <ReplyText asked={asked} reply={place} />
                {place === chosen && <Glyph name="previous" />}
              </button>
            ))}
            {/* A screen reader keeps the digit keys for itself, except in a box for text. */}
            {isNumber && (
              <output
                class="slot typed"
                role="textbox"
                tabIndex={0}
                data-tab-only
                aria-live="polite"
                aria-label={say('quiz.your-answer')}
              >
                {typed}
              </output>
            )}
            {hasPad && <NumberPad onDigit={type} onErase={erase} onSubmit={submit} extras={extras} />}
          </div>
        </div>
        <div class="more" ref={markMore} />
        <p class="quiz-notice" role="status">
          {refused && say(isNumber ? 'quiz.retype' : 'quiz.choose-first')}
        </p>
        <div class="quiz-footer" ref={footer} role="group" aria-labelledby={isNumber ? PROMPT_ID : undefined}>
          {!hasPad && (
            <Button class="submit green" first={isNumber && !promptTakesFocus} effect={null} onPress={submit}>
              {say('quiz.submit')}
            </Button>
          )}
          <Button class="leave" effect={null} onPress={onLeave}>
            {say(leave)}
          </Button>
          <ReadAloud sentences={spokenOf(asked)} voice={voice} />
        </div>
      </section>
    </Screen>
  );
}
