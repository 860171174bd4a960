import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Formatter } from '../../../text/format.ts';
import type { Message } from '../../../text/message.ts';
import { createLexicon, type Lexicon } from '../../maths/glossary/lexicon.ts';
import { richText, type Run } from '../../maths/rich-text.ts';
import { spokenText } from '../../maths/spoken.ts';
import { useSay, useServices } from '../services.ts';

/** Opens the glossary at a term. Where there is none, no word is marked. */
export const OpenTerm = createContext<((id: string) => void) | null>(null);

const lexicons = new WeakMap<Formatter, Lexicon>();

function lexiconOf(text: Formatter): Lexicon {
  const lexicon = lexicons.get(text) ?? createLexicon(text);
  lexicons.set(text, lexicon);
  return lexicon;
}

/**
 * Has the patterns that find and speak maths words compiled, which would otherwise cost the first problem and
 * the first lesson several frames. An engine compiles them at their second use, and again for text beyond Latin-1.
 */
export function prepareWords(text: Formatter): void {
  for (const number of ['1 × 1', '2 × 2', '1 − 1', '2 − 2']) {
    const message = { key: 'maths.numeral', params: { number } };
    richText(text.parts(message), lexiconOf(text));
    spokenText(message, text);
  }
}

/** An equation is hard to read across two lines. A long sum may still break after each pair of its numbers. */
const keptTogether = (words: string): string =>
  words.replace(/ ([×÷=<>]) /g, '\u00a0$1\u00a0').replace(/(\d) ([+−]) (\d[\d,.]*)/g, '$1\u00a0$2\u00a0$3');

/** The punctuation that some words begin with. A browser would start a line with it, after a box. */
function stopsOf(run: Run | undefined): string {
  return run?.kind === 'words' ? (/^[.,:;?!)]*/.exec(run.text)?.[0] ?? '') : '';
}

export function Stack({ top, bottom }: Record<'top' | 'bottom', ComponentChildren>): JSX.Element {
  return (
    <span class="stack">
      <span>{top}</span>
      <span class="for-reader">/</span>
      <span>{bottom}</span>
    </span>
  );
}

/**
 * Gives a function that draws a message with its fractions stacked and with `slot` where its answer goes.
 * With `terms`, each maths word is marked once among all the messages that the function draws.
 */
export function useRich(terms = false): (message: Message, slot?: ComponentChildren) => JSX.Element {
  const { text, sound } = useServices();
  const say = useSay();
  const open = useContext(OpenTerm);
  const marked = new Set<string>();

  function draw(run: Run, slot: ComponentChildren): ComponentChildren {
    if (run.kind === 'words') return run.text;
    if (run.kind === 'slot') return slot;
    if (run.kind === 'fraction') {
      return (
        <span class="amount">
          {run.whole && <span class="wholes">{run.whole.text} </span>}
          <Stack top={draw(run.top, slot)} bottom={draw(run.bottom, slot)} />
        </span>
      );
    }
    const press = (): void => {
      sound.play('select');
      open?.(run.id);
    };
    return (
      <button
        type="button"
        class="term"
        aria-haspopup="dialog"
        title={say('answering.look-up')}
        onClick={press}
      >
        {run.text}
      </button>
    );
  }

  return (message, slot) => {
    const runs = richText(text.parts(message), terms && open ? lexiconOf(text) : undefined, marked);
    return (
      <>
        {runs.map((run, i) => {
          if (run.kind === 'words') return keptTogether(run.text.slice(i > 0 ? stopsOf(run).length : 0));
          return (
            <span class="unbroken">
              {draw(run, slot)}
              {stopsOf(runs[i + 1])}
            </span>
          );
        })}
      </>
    );
  };
}
