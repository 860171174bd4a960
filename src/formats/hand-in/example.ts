import type { WrongAnswer } from '../class/report.ts';
import { among, entryOf, fields, fixed, flag, list, mapped, signed, whole, type Codec } from './bits.ts';
import { PARAMETERS, WORDS } from './tables/words.ts';

const SIGNS = [...'0123456789 ./,'];
const WORD = 14;
const END = 15;
const LONGEST_TEXT = 80;

const sign = fixed(4);
const word = among(WORDS, 7);

function piecesOf(text: string): string[] {
  return text.match(/[A-Za-z]+(?:-[A-Za-z]+)*|[^]/g) ?? [];
}

/** Figures and words of the table, so that nothing that anyone has typed in her own words can get into a link. */
const text: Codec<string> = {
  write: (value) =>
    piecesOf(value)
      .map((piece) =>
        SIGNS.includes(piece) ? sign.write(SIGNS.indexOf(piece)) : sign.write(WORD) + word.write(piece),
      )
      .join('') + sign.write(END),
  read(source) {
    let value = '';
    for (let next = sign.read(source); next !== END; next = sign.read(source))
      value += next === WORD ? word.read(source) : entryOf(SIGNS, next);
    return value;
  },
};

const number = signed(4);
const parameter: Codec<string | number> = {
  write: (value) => (typeof value === 'number' ? `0${number.write(value)}` : `1${text.write(value)}`),
  read: (source) => (flag.read(source) ? text : number).read(source),
};

function fits(value: string | number): boolean {
  if (typeof value === 'number') return value === (value | 0);
  return (
    value.length <= LONGEST_TEXT &&
    piecesOf(value).every((piece) => SIGNS.includes(piece) || WORDS.includes(piece))
  );
}

/** Whether a link can hold this wrong answer. */
export function isCarriable({ params, response }: WrongAnswer): boolean {
  return (
    fits(response) &&
    Object.entries(params).every(([name, value]) => PARAMETERS.includes(name) && fits(value))
  );
}

export const exampleCodec = fields<WrongAnswer>({
  tier: whole(2),
  params: mapped(
    list(fields({ name: among(PARAMETERS, 4), value: parameter })),
    (params) => Object.entries(params).map(([name, value]) => ({ name, value })),
    (pairs) => Object.fromEntries(pairs.map(({ name, value }) => [name, value])),
  ),
  response: text,
});
