import { expect } from 'chai';
import { createVoice } from '../../../src/game/ui/voice.ts';

const local = (lang, more) => ({ lang, localService: true, default: false, ...more });
const NETWORK = { lang: 'en-US', localService: false, default: true };

/** A stand-in for the browser's speech, whose `queue` holds what it has been asked to say. */
function device(voices) {
  const synthesis = {
    queue: [],
    getVoices: () => voices,
    speak: (utterance) => synthesis.queue.push(utterance),
    cancel: () => (synthesis.queue = []),
    arrive(voice) {
      voices.push(voice);
      synthesis.onvoiceschanged?.();
    },
  };
  function Utterance(text) {
    this.text = text;
  }
  return { synthesis, speech: { speechSynthesis: synthesis, SpeechSynthesisUtterance: Utterance } };
}

describe('the voice', () => {
  it('says sentences in turn with a local voice of the language', () => {
    const british = local('en_GB');
    const { synthesis, speech } = device([NETWORK, local('es-MX'), british]);
    const voice = createVoice('en', speech);
    voice.speak(['One.', 'Two.']);
    expect(synthesis.queue.map(({ text }) => text)).to.eql(['One.', 'Two.']);
    expect(synthesis.queue.every((utterance) => utterance.voice === british)).to.equal(true);
    synthesis.queue[0].onend();
    expect(voice.speaking.value).to.equal(true);
    synthesis.queue[1].onerror();
    expect(voice.speaking.value).to.equal(false);
  });

  it('prefers the device’s own choice, and then the player’s region', () => {
    const chosen = (voices) => {
      const { synthesis, speech } = device(voices);
      createVoice('en-US', speech).speak(['Hello.']);
      return synthesis.queue[0].voice.lang;
    };
    expect(chosen([local('en-GB'), local('en-US')])).to.equal('en-US');
    expect(chosen([local('en-US'), local('en-IN', { default: true })])).to.equal('en-IN');
  });

  it('stays silent when it has only a network voice or another language’s', () => {
    const { synthesis, speech } = device([NETWORK, local('es-MX')]);
    const voice = createVoice('en', speech);
    voice.speak(['Hello.']);
    expect([synthesis.queue, voice.available.value, voice.speaking.value]).to.eql([[], false, false]);
  });

  it('tells each language when its voice arrives', () => {
    const { synthesis, speech } = device([]);
    const voice = createVoice('en', speech);
    const spanish = createVoice('es-419', speech);
    const seen = [];
    voice.available.watch((available) => seen.push(available));
    synthesis.arrive(NETWORK);
    synthesis.arrive(local('en-US'));
    expect(seen).to.eql([false, true]);
    expect(spanish.available.value).to.equal(false);
    synthesis.arrive(local('es-MX'));
    expect(spanish.available.value).to.equal(true);
  });

  it('interrupts itself, and is not misled by the late end of what it stopped', () => {
    const { synthesis, speech } = device([local('en-US')]);
    const voice = createVoice('en', speech);
    voice.speak(['Old.']);
    const [old] = synthesis.queue;
    voice.speak(['New.']);
    old.onerror();
    expect([synthesis.queue.map(({ text }) => text), voice.speaking.value]).to.eql([['New.'], true]);
    voice.stop();
    expect([synthesis.queue, voice.speaking.value]).to.eql([[], false]);
  });

  it('does nothing in a browser with no speech, or with no voice for the language', () => {
    for (const voice of [createVoice('en', {}), createVoice('tlh')]) {
      voice.speak(['Hello.']);
      expect([voice.available.value, voice.speaking.value]).to.eql([false, false]);
    }
  });
});
