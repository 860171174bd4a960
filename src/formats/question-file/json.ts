import { because, Refusal } from './problems.ts';

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const detail = error instanceof Error ? error.message : '';
    // Engines name the place in different ways, and some do not name it.
    const line = /line (\d+)/.exec(detail)?.[1];
    const position = Number(/position (\d+)/.exec(detail)?.[1] ?? 0);
    throw new Refusal(
      because('bad-json', { detail }),
      Number(line ?? text.slice(0, position).split('\n').length),
    );
  }
}

/** In valid JSON, the line on which each item begins in the outer object's list `name`, or in the outer list. */
export function itemLines(text: string, name: string | null): number[] {
  const listDepth = name === null ? 1 : 2;
  const lines: number[] = [];
  let [line, depth, lastString] = [1, 0, ''];
  let [inList, awaitsItem] = [false, false];
  for (let at = 0; at < text.length; at++) {
    const letter = text.charAt(at);
    if (letter === '\n') line++;
    if (letter <= ' ') continue;
    if (awaitsItem && letter !== ']') lines.push(line);
    awaitsItem = false;
    if (letter === '"') {
      const from = at + 1;
      for (at++; text[at] !== '"'; at++) if (text[at] === '\\') at++;
      if (depth === 1) lastString = text.slice(from, at);
    } else if (letter === '[' || letter === '{') {
      if (++depth === listDepth)
        awaitsItem = inList = letter === '[' && (name === null || lastString === name);
    } else if (letter === ']' || letter === '}') depth--;
    else if (letter === ',') awaitsItem = inList && depth === listDepth;
  }
  return lines;
}
