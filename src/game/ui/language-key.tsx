import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Language, languageAfter, LANGUAGES } from '../../text/languages.ts';
import { Button } from './button.tsx';
import { useServices } from './services.ts';
import './styles/language.css';
import { useWatched } from './watched.ts';

/** Stores a choice of language for whoever is using these screens. */
export const ChooseLanguage = createContext<(language: Language) => void>(() => undefined);

/** The language to offer next, under its own name, and the way to take it up. */
export function useNextLanguage(): { name: JSX.Element; choose: () => void } {
  const { language, phrasebook } = useServices();
  const choose = useContext(ChooseLanguage);
  const next = languageAfter(useWatched(phrasebook.missing) ?? language);
  const { name, locale } = LANGUAGES[next];
  return { name: <span lang={locale}>{name}</span>, choose: () => choose(next) };
}

/** For a child who cannot read the screen that it is on. */
export function LanguageKey(): JSX.Element {
  const { name, choose } = useNextLanguage();
  return (
    <Button class="blue language-key" onPress={choose}>
      {name}
    </Button>
  );
}
