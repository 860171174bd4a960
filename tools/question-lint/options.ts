import { refersToOthers } from '../../src/formats/question-file/references.ts';
import { aboutOptions, textsOf, type Rule } from './rule.ts';
import { prose } from './words.ts';

/** What an option comes to, however it is spaced or written. Case matters in code and formulas. */
function meaning(option: string): string {
  const bare = option.replace(/[\s$`]|\.$/g, '').replaceAll('−', '-');
  if (/^-?(\d+|\d{1,3}(,\d{3})+)?\.?\d*$/.test(bare) && /\d/.test(bare)) {
    return `${Number(bare.replaceAll(',', ''))}`;
  }
  return /[$`]/.test(option) ? bare : bare.toLowerCase();
}

export const repeatedOption = aboutOptions((key, wrong) => {
  const options = [key, ...wrong];
  const meanings = options.map(meaning);
  return options
    .filter((option, place) => meanings.indexOf(meaning(option)) < place)
    .map((option) => `"${option}" is offered twice.`);
});

const BY_LETTER = /\b(?:[Oo]ptions?|[Cc]hoices?|[Aa]nswers?) \(?[A-F]\b/;
const BY_PLACE = /\b(?:(?:first|second|third|fourth|last) option|(?:all|none|both|neither) of the above)\b/i;

/** Options are shuffled, so nothing may point to one by its letter or its place. */
export const optionReference: Rule = (question) => {
  if (question.kind !== 'choice') return [];
  const pointing = [
    ...question.options.filter(refersToOthers),
    ...textsOf(question).filter((text) => BY_LETTER.test(prose(text)) || BY_PLACE.test(prose(text))),
  ];
  return [...new Set(pointing)].map((text) => `"${text}" points to options by letter or place.`);
};
