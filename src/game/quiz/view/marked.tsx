import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Question } from '../../../formats/questions.ts';
import { useWatched, Watched } from '../../ui/watched.ts';
import { spansOf } from '../rules/markup.ts';
import './marked.css';
import { useTongueOf } from './names.ts';

const typesetter = new Watched<((tex: string) => HTMLElement | null) | null>(null);

/** Fetches KaTeX. Until it has come, and if it cannot, formulas are shown as typed. */
export function loadTypesetter(): Promise<void> {
  return import('./tex.ts').then(({ typeset }) => typesetter.set(typeset), console.warn);
}

function Formula({ tex }: { tex: string }): JSX.Element {
  const typeset = useWatched(typesetter);
  const formula = useMemo(() => typeset?.(tex), [typeset, tex]);
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => void loadTypesetter(), []);
  // With `trust` off, KaTeX escapes its input and makes no link, picture or attribute from it.
  useLayoutEffect(() => {
    if (formula) holder.current?.append(formula);
    return () => formula?.remove();
  }, [formula]);
  return formula ? <span key="set" ref={holder} /> : <span>{`$${tex}$`}</span>;
}

/** A question's text: as typed, or if it has markup with its code and formulas set properly. */
export function Marked({ text, of: question }: { text: string; of: Question }): JSX.Element {
  const { locale } = useTongueOf(question);
  if (!question.markup)
    return (
      <span class="marked" lang={locale}>
        {text}
      </span>
    );
  return (
    <span class="marked" lang={locale}>
      {spansOf(text).map((span, i) => {
        if (span.kind === 'words') return span.text;
        if (span.kind === 'tex') return <Formula key={i} tex={span.text} />;
        return (
          <code key={i} class={span.kind === 'block' ? 'block' : undefined}>
            {span.text}
          </code>
        );
      })}
    </span>
  );
}
