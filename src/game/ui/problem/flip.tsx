import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Language, LANGUAGES, otherLanguage } from '../../../text/languages.ts';
import type { Tongue } from '../phrasebook.ts';
import { ServicesContext, useServices } from '../services.ts';

/** The language that the problem on show would flip to, and the way to flip it. */
const Flip = createContext<{ to: Language; flip: () => void } | null>(null);

interface Props {
  /** Tells one problem from another, and is null while none is shown. A flip lasts until the next one. */
  problem: string | null;
  children: ComponentChildren;
}

/** Lets a problem's whole screen be shown in the other language. Only the words change, so the work is kept. */
export function Flippable({ problem, children }: Props): JSX.Element {
  const services = useServices();
  const { phrasebook, sound, language, locale } = services;
  const other = otherLanguage(language);
  const [flipped, setFlipped] = useState<{ problem: string | null; tongue: Tongue } | null>(null);
  const isFlipped = problem !== null && flipped?.problem === problem && flipped.tongue.language === other;
  const tongue = isFlipped ? flipped.tongue : null;

  useEffect(() => void phrasebook.complete(other).catch(console.warn), [other]);
  useLayoutEffect(() => {
    if (problem !== null && !isFlipped) setFlipped(null);
  }, [problem]);
  useLayoutEffect(() => {
    if (!tongue) return undefined;
    document.documentElement.lang = tongue.locale;
    return () => void (document.documentElement.lang = locale);
  }, [tongue]);

  const control = useMemo(() => {
    function show(fetched: Tongue | null): void {
      sound.play('select');
      setFlipped(fetched && { problem, tongue: fetched });
    }
    const flip = (): void =>
      tongue ? show(null) : void phrasebook.complete(other).then(show, () => sound.play('refuse'));
    return problem === null ? null : { to: tongue ? language : other, flip };
  }, [problem, tongue, services]);
  const worded = useMemo(() => (tongue ? { ...services, ...tongue } : services), [services, tongue]);
  return (
    <Flip.Provider value={control}>
      <ServicesContext.Provider value={worded}>{children}</ServicesContext.Provider>
    </Flip.Provider>
  );
}

/** The key that flips a problem, which the `flip` action presses too. `aside` keeps it out of the D-pad's way. */
export function FlipKey({ aside }: { aside?: boolean }): JSX.Element | null {
  const control = useContext(Flip);
  if (!control) return null;
  const { name, locale } = LANGUAGES[control.to];
  return (
    <button
      type="button"
      class="key blue tool flip"
      tabIndex={aside ? -1 : 0}
      lang={locale}
      aria-label={`${name}, ${control.to.toUpperCase()}`}
      aria-keyshortcuts="L"
      title={`${name} (L)`}
      data-action="flip"
      // A click must leave the focus where it is, or Enter would flip the problem again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={control.flip}
    >
      {control.to.toUpperCase()}
    </button>
  );
}
