/** Each has a folder under content/messages/. A name is in its own language, so that its readers can find it. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en' },
  es: { name: 'Español', locale: 'es-419' },
};

export type Language = keyof typeof LANGUAGES;

export const EVERY_LANGUAGE = Object.keys(LANGUAGES) as Language[];

/** The first of these tags, such as `es-MX`, that names a language of ours. With none it is English. */
export function languageOf(...tags: readonly string[]): Language {
  const wanted = tags.map((tag) => tag.toLowerCase().split('-')[0]);
  return wanted.flatMap((code) => EVERY_LANGUAGE.filter((language) => language === code))[0] ?? 'en';
}

/** Goes around, so that one key can reach them all. */
export function languageAfter(language: Language): Language {
  return EVERY_LANGUAGE[(EVERY_LANGUAGE.indexOf(language) + 1) % EVERY_LANGUAGE.length] ?? 'en';
}

/** What a problem flips to: English, or from English the first translation. */
export function otherLanguage(language: Language): Language {
  return language === 'en' ? languageAfter(language) : 'en';
}

/** What the build calls a pack of messages, such as `maths-text`, in a language. */
export function packIn(language: Language, pack: string): string {
  return language === 'en' ? pack : `${pack}-${language}`;
}
