import type { JSX } from 'preact';
import { Arrow, useAdjust } from '../adjust.tsx';
import { ReaderKey } from '../reader-key.tsx';
import { useSay } from '../services.ts';
import type { Answering } from './answering.ts';
import { settingOf } from './drafts/echo.ts';
import { dialsOf, type DialSpec } from './drafts/keys.ts';
import { type PointerDraft, rangeOf } from './drafts/pointer.ts';
import type { ShadeDraft } from './drafts/shade.ts';
import { SubmitKey } from './submit-key.tsx';

interface Props {
  answering: Answering;
  draft: PointerDraft | ShadeDraft;
}

/** It shows no number, since reading the drawing is the point. A screen reader hears what the drawing shows. */
function Dial({ answering, draft, label, size }: Props & DialSpec): JSX.Element {
  const say = useSay();

  const turn = (by: number): void => answering.edit({ type: 'step', by: by * size });
  const dial = useAdjust(turn);

  const [now, most] =
    draft.kind === 'shade'
      ? [draft.shaded.length, draft.entry.parts * draft.entry.wholes]
      : [draft.value ?? 0, rangeOf(draft.entry)[1]];

  return (
    <div
      ref={dial}
      class="key dial"
      role="slider"
      tabIndex={0}
      data-default
      aria-label={say(label)}
      aria-valuemin={0}
      aria-valuemax={most}
      aria-valuenow={now}
      aria-valuetext={say(settingOf(draft))}
    >
      <Arrow by={-1} onTurn={turn} />
      <span>{say(label)}</span>
      <Arrow by={1} onTurn={turn} />
    </div>
  );
}

/** Left and right turn the dial that has the focus, and check gives the answer. */
export function Dials({ answering, draft }: Props): JSX.Element {
  const say = useSay();
  return (
    <div class="dials">
      <div class="menu">
        {dialsOf(draft).map((spec) => (
          <Dial key={spec.label} answering={answering} draft={draft} {...spec} />
        ))}
      </div>
      {dialsOf(draft).flatMap(({ label, size }) =>
        [-size, size].map((by) => (
          <ReaderKey
            key={`${label} ${by}`}
            label={say(by < 0 ? 'reader.less' : 'reader.more', { dial: { key: label } })}
            onPress={() => answering.edit({ type: 'step', by })}
          />
        )),
      )}
      <SubmitKey answering={answering} />
    </div>
  );
}
