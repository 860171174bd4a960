import type { KeptClass } from '../../../formats/class/class-file.ts';

function wordsOf(name: string): string[] {
  return (
    name
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/**
 * The one pupil whom a hint names: with all of her name, or else with part of it and nothing else. An initial
 * stands for any name that it begins.
 */
export function suggestion(hint: string, pupils: KeptClass['pupils']): string | null {
  const said = wordsOf(hint.replace(/@\S+/g, ''));
  const named = pupils
    .map(({ id, name }) => ({ id, words: wordsOf(name) }))
    .filter(({ words }) => words.length > 0);
  const isFor = (short: string, word: string): boolean =>
    short === word || (short.length === 1 && word.startsWith(short));
  const whole = named.filter(({ words }) => words.every((word) => said.includes(word)));
  const most = Math.max(...whole.map(({ words }) => words.length));
  const partly = named.filter(
    ({ words }) =>
      said.some((word) => word.length > 1 && words.includes(word)) &&
      said.every((one) => words.some((word) => isFor(one, word) || isFor(word, one))),
  );
  const [only, another] = new Set([
    ...whole.filter(({ words }) => words.length === most),
    ...(most > 1 ? [] : partly),
  ]);
  return only && !another ? only.id : null;
}
