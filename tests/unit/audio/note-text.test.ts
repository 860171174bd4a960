import { expect, it } from 'vitest';
import { readSoundPack } from '../../../tools/sound-pack.ts';

const read = (text) =>
  readSoundPack({ 'song.txt': text, 'band.txt': 'instrument a wave=sine\ninstrument b wave=noise' });
const EFFECT = 'effect e step=100 peak=0.5\n';
const MUSIC = 'music m step=100 peak=0.5\n';

it('reads notes, chords, rests, repeats, comments and Windows line ends', () => {
  const pack = read(`\uFEFF${EFFECT}# A comment\r\na C#4+Bb4?:1.5 .:0.5 | % # Another\r\na . A4\r\n`);
  expect(pack.effects.e.patterns.all).toEqual({
    steps: 6,
    tracks: {
      a: [
        [0, 1.5, 61, 0.5],
        [0, 1.5, 70, 0.5],
        [2, 1.5, 61, 0.5],
        [2, 1.5, 70, 0.5],
        [5, 1, 69, 1],
      ],
    },
  });
});

it('reads an order of layered patterns over several lines', () => {
  const pack = read(`${MUSIC}order p+q p\norder q\npattern p\na C4\npattern q\nb C4`);
  expect(pack.music.m.order).toEqual([['p', 'q'], ['p'], ['q']]);
});

it.each([
  [`${EFFECT}a C4 H4`, 'song.txt:2: bad note "H4"'],
  [`${EFFECT}a C0`, 'song.txt:2: bad note "C0"; stay within C1 to C9'],
  [`${EFFECT}a C4:0`, 'song.txt:2: bad note "C4:0"; a length is a multiple of 0.25'],
  [`${EFFECT}a C4:long`, 'song.txt:2: bad note "C4:long"'],
  [`${EFFECT}a C4 || C4`, 'song.txt:2: a bar is empty'],
  [`${EFFECT}a % | C4`, 'song.txt:2: % has no bar to repeat'],
  [`${EFFECT}a C4:2\nb C4:3`, 'song.txt:3: the bar "C4:3" has 3 steps, not 2'],
  [`${EFFECT}a C4 | %\nb C4`, 'song.txt:1: b stops after 1 of 2 bars'],
  [`${EFFECT}tuba C4`, 'song.txt:2: there is no instrument "tuba"'],
  [EFFECT, 'song.txt:1: this has no tracks'],
  [`${EFFECT}a C4\n${EFFECT}a C4`, 'song.txt:3: effect "e" is defined twice'],
  ['effect e step=100 peak=2\na C4', 'song.txt:1: peak must be a number from 0.01 to 1'],
  ['effect step=100 peak=1\na C4', 'song.txt:1: step must be a number'],
  ['instrument c wave=kazoo', 'song.txt:1: wave must be one of sine'],
  ['instrument c wave=sine loud=1', 'song.txt:1: there is no setting "loud"'],
  ['instrument c sine', 'song.txt:1: "sine" is not a setting'],
  ['instrument Big wave=sine', 'song.txt:1: "Big" is not a name'],
  ['instrument c wave=sine\nc C4', 'song.txt:2: notes belong under an effect or a pattern'],
  ['a C4', 'song.txt:1: expected instrument or effect or music first'],
  [`${MUSIC}pattern p\na C4`, 'song.txt:1: this has no order'],
  [`${MUSIC}order q\npattern p\na C4`, 'song.txt:2: there is no pattern "q"'],
  [`${MUSIC}order p+q\npattern p\na C4\npattern q\na C4:2`, 'song.txt:2: the patterns of "p+q" are not'],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});
