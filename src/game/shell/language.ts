import { useLayoutEffect } from 'preact/hooks';
import { DEFAULT_SETTINGS } from '../../formats/settings.ts';
import type { Packs } from '../../storage/packs.ts';
import { type Language, languageOf } from '../../text/languages.ts';
import type { Catalog } from '../../text/message.ts';
import { Phrasebook } from '../ui/phrasebook.ts';
import { useServices } from '../ui/services.ts';
import { createVoice } from '../ui/voice.ts';
import { preferencesOf, type Profile } from './profile.ts';

/** The level checker's messages come as a pack, as do those of the maths and the quest. */
const ENGLISH = import.meta.glob<Catalog>(['../../../content/messages/en/*.json', '!**/level-check.json'], {
  eager: true,
  import: 'default',
});

/** With `?pseudo` in the address every message is accented and longer, which shows what would not fit. */
export async function openPhrasebook(packs: Packs): Promise<Phrasebook> {
  const pseudo = new URLSearchParams(location.search).has('pseudo');
  return new Phrasebook({
    packs,
    english: Object.assign({}, ...Object.values(ENGLISH)),
    createVoice,
    reword: pseudo ? (await import('../../text/pseudo.ts')).pseudoCatalog : undefined,
  });
}

/**
 * A new player starts with the device's language. That is at first the browser's, and afterwards that of whoever
 * is playing.
 */
export function keepDeviceLanguage(profile: Profile, browserLanguages: readonly string[]): void {
  profile.household.watch(({ player, settings }) => {
    const unset = settings === DEFAULT_SETTINGS ? browserLanguages : [settings.preferences.language];
    const language = player ? languageOf(player.preferences.language) : languageOf(...unset);
    if (language !== languageOf(settings.preferences.language))
      profile.setSettings({ preferences: { ...settings.preferences, language } });
  });
}

/** A teacher chooses for her own pages, so that she changes nothing for the child who last played. */
export function wantedLanguage(profile: Profile, forTeacher: boolean): Language {
  const household = profile.household.value;
  return languageOf((forTeacher && household.settings.classLanguage) || preferencesOf(household).language);
}

/** Shows the language that is wanted as soon as it has been fetched. */
export function useLanguage(wanted: Language): void {
  const { phrasebook, locale } = useServices();
  useLayoutEffect(() => {
    const show = (): void => void phrasebook.show(wanted);
    show();
    addEventListener('online', show);
    return () => removeEventListener('online', show);
  }, [wanted]);
  useLayoutEffect(() => void (document.documentElement.lang = locale), [locale]);
}
