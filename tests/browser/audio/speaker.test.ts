import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Howler } from 'howler';
import { createSpeaker } from '../../../src/engine/audio/speaker.ts';

const TONE = { wave: 'sine', gain: 1, attack: 4, decay: 100, sustain: 1, release: 20, tone: 6000 };
const piece = (pitch, steps) => ({
  step: 100,
  peak: 0.4,
  echo: 100,
  patterns: { all: { steps, tracks: { tone: [[0, steps, pitch, 1]] } } },
  order: [['all']],
});
const PACK = {
  instruments: { tone: { ...TONE, slide: 0, glide: 1, vibrato: 0, echo: 0 } },
  effects: { beep: piece(93, 20) },
  music: { low: piece(57, 5), middle: piece(69, 6), high: piece(81, 7) },
};
const HERTZ = { low: 220, middle: 440, high: 880, beep: 1760 };

const nextFrame = () => new Promise(requestAnimationFrame);
async function until(condition) {
  while (!condition()) await nextFrame();
}

describe('the speaker', () => {
  let speaker, analyser, errors, rendered, starts, undo;

  function replace(object, key, value) {
    const own = Object.getOwnPropertyDescriptor(object, key);
    const restore = () =>
      own ? Object.defineProperty(object, key, own) : Reflect.deleteProperty(object, key);
    Object.defineProperty(object, key, { value, configurable: true, writable: true });
    undo.push(restore);
    return restore;
  }

  function open(pack = PACK) {
    const worker = new Worker(new URL('../../../src/workers/sound.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', () => rendered++);
    speaker = createSpeaker(worker, pack);
    if (!Howler.ctx) return;
    analyser = new AnalyserNode(Howler.ctx, { smoothingTimeConstant: 0 });
    Howler.masterGain.connect(analyser);
  }

  const clips = () => Howler._howls.filter((clip) => clip.state() === 'loaded');
  const playing = () => clips().filter((clip) => clip.playing()).length;
  const state = () => Howler.ctx.state;
  const refuseToResume = () =>
    replace(AudioContext.prototype, 'resume', () => Promise.reject(new DOMException('', 'NotAllowedError')));

  /** Whether the sound is in what is really being sent to the loudspeaker. */
  function hears(name) {
    const levels = new Float32Array(analyser.frequencyBinCount);
    analyser.getFloatFrequencyData(levels);
    return levels[Math.round((HERTZ[name] * analyser.fftSize) / Howler.ctx.sampleRate)] > -45;
  }

  /** howler hands a clip over from a timer, and timers fire in order. */
  async function untilLoaded(count) {
    await until(() => clips().length === count);
    await new Promise((resolve) => setTimeout(resolve));
  }

  async function playAlone(name) {
    speaker.music(name);
    await until(() => hears(name) && playing() === 1);
  }

  function setHidden(hidden) {
    replace(document, 'hidden', hidden);
    document.dispatchEvent(new Event('visibilitychange'));
  }

  const noteError = (event) => errors.push(event.reason ?? event.error);

  // A real key press gives the page leave to make sound; the tests that need a refusal stage one.
  before(() => sendKeys({ press: 'Enter' }));

  beforeEach(() => {
    [errors, rendered, starts, undo] = [[], 0, 0, []];
    window.addEventListener('unhandledrejection', noteError);
    const { start } = AudioBufferSourceNode.prototype;
    replace(AudioBufferSourceNode.prototype, 'start', function (...times) {
      starts++;
      start.apply(this, times);
    });
  });

  afterEach(async () => {
    speaker.dispose();
    await nextFrame();
    undo.reverse().forEach((restore) => restore());
    window.removeEventListener('unhandledrejection', noteError);
    await Howler.ctx?.close();
    Object.assign(Howler, { ctx: null, usingWebAudio: true });
    expect(errors).to.eql([]);
  });

  it('skips an effect that is not rendered yet or unknown, and plays one that is', async () => {
    open();
    speaker.play('beep');
    await untilLoaded(1);
    await until(() => state() === 'running');
    speaker.play('no-such-effect');
    expect(starts).to.equal(0);
    speaker.setVolumes({ music: 1, effects: 0.5 });
    speaker.play('beep');
    await until(() => hears('beep'));
    expect([starts, clips()[0].volume()]).to.eql([1, 0.5]);
  });

  it('renders effects first, then only the latest tune asked for', async () => {
    open();
    for (const name of ['low', 'middle', 'high']) speaker.music(name);
    await until(() => hears('high'));
    expect(clips().map((clip) => clip.loop())).to.eql([false, true]);
    expect(rendered).to.equal(2);
  });

  it('loops a tune, and does not restart it when asked again', async () => {
    open();
    await playAlone('low');
    speaker.music('low');
    const twiceRound = Howler.ctx.currentTime + 1;
    await until(() => Howler.ctx.currentTime > twiceRound && hears('low'));
    expect(starts).to.equal(1);
  });

  it('cross-fades, keeps the two latest tunes, and falls silent on null', async () => {
    open();
    await playAlone('low');
    await playAlone('middle');
    speaker.music('low');
    expect(playing()).to.equal(2);
    await playAlone('low');
    expect(rendered).to.equal(3);
    await playAlone('high');
    expect(clips().flatMap((clip) => (clip.loop() ? clip.duration() : []))).to.eql([0.5, 0.7]);
    speaker.music(null);
    await until(() => playing() === 0 && !hears('high'));
  });

  it('ends on the right tune and volume after changes in mid-fade', async () => {
    open();
    await playAlone('low');
    await playAlone('middle');
    for (const name of ['low', 'middle', null, 'low', null, 'middle', 'low']) {
      speaker.music(name);
      await nextFrame();
    }
    speaker.setVolumes({ music: 0.5, effects: 1 });
    const wave = new Float32Array(analyser.fftSize);
    await until(() => {
      analyser.getFloatTimeDomainData(wave);
      return playing() === 1 && hears('low') && Math.abs(Math.max(...wave) - 0.2) < 0.005;
    });
  });

  it('renders no music at volume 0, and suspends when both volumes are 0', async () => {
    open();
    speaker.setVolumes({ music: 0, effects: 1 });
    speaker.music('low');
    await untilLoaded(1);
    speaker.setVolumes({ music: 0, effects: 0 });
    speaker.wake();
    await until(() => state() === 'suspended');
    speaker.music('high');
    speaker.setVolumes({ music: 1, effects: 0 });
    await until(() => hears('high'));
    speaker.play('beep');
    expect([rendered, starts]).to.eql([2, 1]);
  });

  it('rests when there has been nothing to play, and gets up for one effect', async () => {
    const { setTimeout: realTimeout } = window;
    let rest;
    replace(window, 'setTimeout', (action, ms, ...values) =>
      ms === 10_000 ? void (rest = action) : realTimeout(action, ms, ...values),
    );
    replace(performance, 'now', () => 0);
    open();
    await untilLoaded(1);
    await until(() => state() === 'running');
    rest();
    await until(() => state() === 'suspended');
    for (let press = 0; press < 5; press++) speaker.play('beep');
    await until(() => hears('beep'));
    expect(starts).to.equal(1);
  });

  it('stops while the page is hidden', async () => {
    open();
    await playAlone('low');
    setHidden(true);
    speaker.wake();
    speaker.play('beep');
    await until(() => state() === 'suspended');
    setHidden(false);
    await until(() => state() === 'running' && hears('low'));
    expect(starts).to.equal(1);
  });

  it('A pad-only start with audio suspended: plays and throws nothing', async () => {
    const allow = refuseToResume();
    open();
    await Howler.ctx.suspend();
    speaker.music('low');
    await untilLoaded(2);
    for (let press = 0; press < 10; press++) {
      speaker.wake();
      speaker.play('beep');
      await nextFrame();
    }
    expect([state(), starts]).to.eql(['suspended', 0]);

    allow();
    document.body.dispatchEvent(new Event('touchend'));
    await until(() => hears('low'));
    expect(starts, 'the music, and none of the skipped effects').to.equal(1);
  });

  it('Audio interrupted by a call or app switch: sound is back after the next press', async () => {
    open();
    await playAlone('low');
    speaker.play('beep');
    // Only Safari reports this state, so it is laid over a context that really is suspended.
    const hangUp = replace(Howler.ctx, 'state', 'interrupted');
    const allow = refuseToResume();
    await Howler.ctx.suspend();
    await until(() => playing() === 1);
    speaker.wake();
    speaker.play('beep');
    speaker.music('high');
    await untilLoaded(3);
    expect(starts).to.equal(2);

    allow();
    speaker.wake();
    hangUp();
    await until(() => hears('high') && !hears('beep'));
    speaker.play('beep');
    await until(() => hears('beep'));
  });

  it('does nothing, quietly, with no AudioContext', () => {
    replace(window, 'AudioContext', undefined);
    open();
    speaker.setVolumes({ music: 1, effects: 1 });
    speaker.wake();
    speaker.music('low');
    speaker.play('beep');
    expect([Howler.ctx, Howler._howls]).to.eql([null, []]);
  });

  it('plays through a context that has only its prefixed name', async () => {
    replace(window, 'webkitAudioContext', AudioContext);
    replace(window, 'AudioContext', undefined);
    open();
    await playAlone('middle');
    expect(starts).to.equal(1);
  });

  it('warns once of a tune that cannot be rendered, and carries on', async () => {
    const warnings = [];
    replace(console, 'warn', (_, error) => warnings.push(error.message));
    open({ ...PACK, music: { ...PACK.music, broken: { ...piece(60, 1), order: [['lost']] } } });
    await playAlone('low');
    speaker.music('broken');
    await until(() => playing() === 0);
    await playAlone('high');
    expect(warnings).to.eql(['The sound pack has no "lost".']);
  });

  it('lets go of everything when disposed', async () => {
    open();
    await playAlone('low');
    speaker.dispose();
    speaker.wake();
    speaker.music('high');
    await until(() => state() === 'suspended');
    expect(Howler._howls).to.eql([]);
  });
});
