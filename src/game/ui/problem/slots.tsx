import type { JSX, RefObject } from 'preact';
import { useAnnouncement } from '../announcer.ts';
import { useSay, useServices } from '../services.ts';
import type { Answering } from './answering.ts';
import type { SlotName, SlotsDraft } from './drafts/slots.ts';
import { Stack } from './rich.tsx';

/** The boxes in which a number or a fraction is typed, with its dollar sign or its unit. */
export function Slots({ answering, draft }: { answering: Answering; draft: SlotsDraft }): JSX.Element {
  const { text, hands } = useServices();
  const say = useSay();
  const { entry, names, values, cursor } = draft;
  const { prompt } = answering.problem;
  const question = say({ ...prompt, params: { ...prompt.params, answer: { key: 'answering.blank' } } });
  // With a keyboard the focus starts in a box, which is named by the question.
  useAnnouncement(question, () => [hands.value.mode !== 'pc' && question]);

  function box(name: SlotName): JSX.Element {
    const value = values[name] ?? '';
    const isCurrent = name === cursor && !answering.jotting;
    const retyped = (typed: string): string =>
      names
        .map((other) => (other === name ? typed : (values[other] ?? '')))
        .join(' ')
        .trimEnd();
    return (
      <input
        key={name}
        ref={isCurrent ? (answering.field as RefObject<HTMLInputElement>) : null}
        class={`answer field slot-${name}`}
        style={{ '--length': value.length }}
        tabIndex={-1}
        inputMode="none"
        autocomplete="off"
        spellcheck={false}
        placeholder={isCurrent ? '?' : ''}
        aria-current={isCurrent && names.length > 1}
        aria-label={name === 'number' ? question : say(`answering.slot.${name}`)}
        value={value}
        onInput={(event) => answering.retype(retyped(event.currentTarget.value))}
        onClick={() => name !== cursor && answering.edit({ type: 'pick', index: names.indexOf(name) })}
      />
    );
  }

  const around = (key: string, fill: (slot: string) => JSX.Element): (string | JSX.Element)[] =>
    text.parts({ key }).map((part) => (typeof part === 'string' ? part : fill(part.slot)));

  function boxes(): JSX.Element | (string | JSX.Element)[] {
    if (entry.form === 'money') return around('maths.money', () => box('number'));
    if (entry.form === 'remainder') return around('maths.remainder', (slot) => box(slot as SlotName));
    if (entry.kind === 'number') return box('number');
    return (
      <>
        {names.includes('whole') && box('whole')}
        <Stack top={box('top')} bottom={box('bottom')} />
      </>
    );
  }

  return (
    <span class="slots" {...(names.length > 1 && { role: 'group', 'aria-label': question })}>
      {boxes()}
      {entry.unit && <span class="unit">{say(entry.unit)}</span>}
    </span>
  );
}
