import { aboutOptions } from './rule.ts';
import { contentWords, prose, shownLength } from './words.ts';

const LONGEST_KEY_RATIO = 1.25;
/** So few extra characters go unnoticed, even beside short options such as numbers. */
const UNNOTICED_CHARACTERS = 3;

export const longKey = aboutOptions((key, wrong) => {
  const length = shownLength(key);
  const rival = Math.max(...wrong.map(shownLength));
  return length > Math.max(rival * LONGEST_KEY_RATIO, rival + UNNOTICED_CHARACTERS)
    ? [`The key has ${length} characters, and the longest wrong option has ${rival}.`]
    : [];
});

const ABSOLUTE = /\b(?:always|never|only|all|none|every|guarantee[sd]?|completely|entirely|impossible)\b/gi;

const absolutesIn = (text: string): string[] => prose(text).match(ABSOLUTE) ?? [];

export const absolutes = aboutOptions((key, wrong) =>
  absolutesIn(key).length > 0
    ? []
    : [...new Set(wrong.flatMap(absolutesIn))].map(
        (word) => `A wrong option says "${word}", and the key has no absolute.`,
      ),
);

export const echoedWord = aboutOptions((key, wrong, prompt) => {
  const asked = contentWords(prompt);
  const elsewhere = wrong.map(contentWords);
  return [...contentWords(key)]
    .filter(([stem]) => asked.has(stem) && !elsewhere.some((words) => words.has(stem)))
    .map(([stem, word]) => `Only the key, with "${word}", echoes the prompt's "${asked.get(stem)}".`);
});
