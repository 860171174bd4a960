import { Watched } from './watched.ts';

export interface Voice {
  /** Whether the device has a voice of its own for the language. Voices arrive late, so this may turn true. */
  available: Watched<boolean>;
  speaking: Watched<boolean>;
  /** Stops anything that is being said, and says these in turn. With no voice it does nothing. */
  speak(sentences: readonly string[]): void;
  stop(): void;
}

/** The two globals of speech, which some browsers lack. */
export type Speech = Partial<Pick<typeof globalThis, 'speechSynthesis' | 'SpeechSynthesisUtterance'>>;

/** A little slower than for an adult. */
const RATE = 0.9;

/** Android writes `en_US`. */
const tagOf = (locale: string): string => locale.toLowerCase().replace(/_/g, '-');
const languageOf = (locale: string): string | undefined => tagOf(locale).split('-')[0];

/** A voice that is not local sends its text to a server, and so is never used. */
function bestVoice(voices: readonly SpeechSynthesisVoice[], locale: string): SpeechSynthesisVoice | null {
  const local = voices.filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(locale));
  return (
    local.find((voice) => voice.default) ??
    local.find((voice) => tagOf(voice.lang) === tagOf(locale)) ??
    local[0] ??
    null
  );
}

/** Reads aloud in one language. Each language has a voice of its own. */
export function createVoice(locale: string, speech: Speech = window): Voice {
  const { speechSynthesis: synthesis, SpeechSynthesisUtterance: Utterance } = speech;
  const find = (): SpeechSynthesisVoice | null =>
    synthesis && Utterance ? bestVoice(synthesis.getVoices(), locale) : null;
  const available = new Watched(find() !== null);
  const speaking = new Watched(false);
  // Chrome sends no end event for an utterance that nothing holds on to.
  let queue: SpeechSynthesisUtterance[] = [];

  function stop(): void {
    if (queue.length === 0) return;
    queue = [];
    synthesis?.cancel();
    speaking.set(false);
  }

  function finished(utterance: SpeechSynthesisUtterance): void {
    queue = queue.filter((waiting) => waiting !== utterance);
    speaking.set(queue.length > 0);
  }

  function speak(sentences: readonly string[]): void {
    stop();
    const voice = find();
    available.set(voice !== null);
    if (!voice || !synthesis || !Utterance) return;
    queue = sentences.map((sentence) => {
      const utterance = Object.assign(new Utterance(sentence), { voice, lang: voice.lang, rate: RATE });
      utterance.onend = utterance.onerror = () => finished(utterance);
      return utterance;
    });
    speaking.set(queue.length > 0);
    for (const utterance of queue) synthesis.speak(utterance);
  }

  // Before version 16, Safari's speech has no addEventListener. Its voices are there from the start.
  if (synthesis) {
    const tellOthers = synthesis.onvoiceschanged;
    synthesis.onvoiceschanged = (event) => {
      tellOthers?.call(synthesis, event);
      available.set(find() !== null);
    };
  }

  return { available, speaking, speak, stop };
}
