import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type * as z from 'zod/mini';
import { HIGHEST_PITCH, instrumentSchema, LOWEST_PITCH, pieceSchema } from '../src/formats/sound.ts';
import type { Instruments, Note, Pattern, Piece, SoundPack } from '../src/formats/sound.ts';

const INSTRUMENT_DEFAULTS = {
  gain: 1,
  attack: 4,
  decay: 200,
  sustain: 0,
  release: 40,
  slide: 0,
  glide: 50,
  vibrato: 0,
  tone: 6000,
  echo: 0,
};
const PIECE_DEFAULTS = { echo: 110 };
const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const SOFT = 0.5;

interface Line {
  /** The file and line number, for error messages. */
  place: string;
  keyword: string;
  words: string[];
}

interface Block {
  head: Line;
  body: Line[];
}

interface Bar {
  steps: number;
  notes: Note[];
}

function refuse(line: Line, problem: string): never {
  throw new Error(`${line.place}: ${problem}`);
}

function readLines(file: string, text: string): Line[] {
  return text.split('\n').flatMap((row, index) => {
    const [keyword, ...words] = row
      .replace(/(^|\s)#.*/, '')
      .trim()
      .split(/\s+/);
    return keyword ? [{ place: `${file}:${index + 1}`, keyword, words }] : [];
  });
}

function splitBlocks(lines: Line[], keywords: string[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    if (keywords.includes(line.keyword)) blocks.push({ head: line, body: [] });
    else (blocks.at(-1) ?? refuse(line, `expected ${keywords.join(' or ')} first`)).body.push(line);
  }
  return blocks;
}

function define<T>(table: Record<string, T>, head: Line, value: T): void {
  const [name = ''] = head.words;
  if (!/^[a-z][a-z0-9-]*$/.test(name)) refuse(head, `"${name}" is not a name; use a-z, digits and dashes`);
  if (Object.hasOwn(table, name)) refuse(head, `${head.keyword} "${name}" is defined twice`);
  table[name] = value;
}

function readSettings<T>(head: Line, schema: z.ZodMiniType<T>, given: object): T {
  const settings = head.words.slice(1).map((word) => {
    const [key, value] = word.split('=');
    if (!key || !value) refuse(head, `"${word}" is not a setting; write it as name=value`);
    return [key, Number.isNaN(Number(value)) ? value : Number(value)] as const;
  });
  const result = schema.safeParse({ ...given, ...Object.fromEntries(settings) });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) =>
    issue.code === 'unrecognized_keys'
      ? `there is no setting "${issue.keys.join('", "')}"`
      : `${issue.path.join('.')} ${issue.message}`,
  );
  return refuse(head, problems.join('; '));
}

function readPitch(line: Line, word: string, name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter] ?? refuse(line, `bad note "${word}"; write it like C4, F#5:2 or Bb3+D4`);
  const pitch =
    12 * (Number(octave) + 1) + semitone + Number(accidental === '#') - Number(accidental === 'b');
  if (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH) refuse(line, `bad note "${word}"; stay within C1 to C9`);
  return pitch;
}

function readBar(line: Line, text: string): Bar {
  if (!text) refuse(line, 'a bar is empty');
  const bar: Bar = { steps: 0, notes: [] };
  for (const word of text.split(' ')) {
    const [, chord = '', soft, written = '1'] = /^(.*?)(\??)(?::(.*))?$/.exec(word) ?? [];
    const length = Number(written);
    // Quarter steps add up exactly, so lengths can be compared for equality.
    if (!(length > 0 && Number.isInteger(length * 4))) {
      refuse(line, `bad note "${word}"; a length is a multiple of 0.25`);
    }
    for (const name of chord === '.' ? [] : chord.split('+')) {
      bar.notes.push([bar.steps, length, readPitch(line, word, name), soft ? SOFT : 1]);
    }
    bar.steps += length;
  }
  return bar;
}

function readPattern({ head, body }: Block, instruments: Instruments): Pattern {
  const parts = new Map<string, Bar[]>();
  let barSteps: number | undefined;
  for (const line of body) {
    if (!Object.hasOwn(instruments, line.keyword)) refuse(line, `there is no instrument "${line.keyword}"`);
    const bars = parts.get(line.keyword) ?? [];
    parts.set(line.keyword, bars);
    for (const text of line.words.join(' ').split(/ ?\| ?/)) {
      const bar =
        text === '%' ? (bars.at(-1) ?? refuse(line, '% has no bar to repeat')) : readBar(line, text);
      barSteps ??= bar.steps;
      if (bar.steps !== barSteps) refuse(line, `the bar "${text}" has ${bar.steps} steps, not ${barSteps}`);
      bars.push(bar);
    }
  }
  if (barSteps === undefined) refuse(head, 'this has no tracks');
  const barCount = Math.max(...[...parts.values()].map((bars) => bars.length));
  const tracks: Pattern['tracks'] = {};
  for (const [name, bars] of parts) {
    if (bars.length < barCount) refuse(head, `${name} stops after ${bars.length} of ${barCount} bars`);
    tracks[name] = bars.flatMap(({ steps, notes }, index) =>
      notes.map(([start, ...rest]): Note => [index * steps + start, ...rest]),
    );
  }
  return { steps: barCount * barSteps, tracks };
}

function readEffect(block: Block, instruments: Instruments): Piece {
  const patterns = { all: readPattern(block, instruments) };
  return readSettings(block.head, pieceSchema, { ...PIECE_DEFAULTS, patterns, order: [['all']] });
}

function readMusic({ head, body }: Block, instruments: Instruments): Piece {
  const patterns: Piece['patterns'] = {};
  for (const block of splitBlocks(
    body.filter((line) => line.keyword !== 'order'),
    ['pattern'],
  )) {
    define(patterns, block.head, readPattern(block, instruments));
  }
  const readSection = (line: Line, word: string): string[] => {
    const names = word.split('+');
    const lengths = names.map(
      (name) => patterns[name]?.steps ?? refuse(line, `there is no pattern "${name}"`),
    );
    if (new Set(lengths).size > 1) refuse(line, `the patterns of "${word}" are not equally long`);
    return names;
  };
  const order = body
    .filter((line) => line.keyword === 'order')
    .flatMap((line) => line.words.map((word) => readSection(line, word)));
  if (order.length === 0) refuse(head, 'this has no order');
  return readSettings(head, pieceSchema, { ...PIECE_DEFAULTS, patterns, order });
}

/** Reads note text, given by file name. A mistake throws an error that names its file and line. */
export function readSoundPack(files: Record<string, string>): SoundPack {
  const blocks = Object.entries(files).flatMap(([file, text]) =>
    splitBlocks(readLines(file, text), ['instrument', 'effect', 'music']),
  );
  const pack: SoundPack = { instruments: {}, effects: {}, music: {} };
  for (const { head, body } of blocks.filter((block) => block.head.keyword === 'instrument')) {
    if (body[0]) refuse(body[0], 'notes belong under an effect or a pattern');
    define(pack.instruments, head, readSettings(head, instrumentSchema, INSTRUMENT_DEFAULTS));
  }
  for (const block of blocks) {
    if (block.head.keyword === 'effect')
      define(pack.effects, block.head, readEffect(block, pack.instruments));
    if (block.head.keyword === 'music') define(pack.music, block.head, readMusic(block, pack.instruments));
  }
  return pack;
}

export function buildSoundPack(): SoundPack {
  const folder = fileURLToPath(new URL('../content/sound', import.meta.url));
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.txt'))
    .sort()
    .map((file) => [`content/sound/${file}`, readFileSync(join(folder, file), 'utf8')] as const);
  return readSoundPack(Object.fromEntries(files));
}
