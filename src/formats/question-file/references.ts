/** An option that speaks of all the others, or of those above it. */
const SUMS_UP = new RegExp(
  [
    String.raw`\b(all|none|both|neither|any|either|some|two) (of )?(the )?(above|below|these|mentioned|listed|previous|preceding|foregoing|options|answers|choices)\b`,
    String.raw`\b(the|options?|answers?|choices?) (above|below)\b`,
    String.raw`\b(first|second|third|last) (two |three )?(options?|answers?|choices?)\b`,
    String.raw`^(all|none|both|neither)( of (them|those|the others))?( are \w+)?\.?$`,
    String.raw`\b(anteriores|ci-dessus|précédentes|precedenti|genannten|obigen|acima)\b`,
    String.raw`(все|ни один|ничего|нет).{0,24}(перечисл|вариант|ответ)`,
  ].join('|'),
  'i',
);

const JOINS = '(?:,? (?:and|or|nor|y|o|e|ou|et|und|oder|и) |, ?| ?& ?)';
/** "A and B", "(a) or (c)", "only D", "option 2". A lone letter is too often an answer in itself. */
const NAMES_LABELS = [
  new RegExp(String.raw`(?:^|[\s(])[A-F]\)?${JOINS}\(?[A-F](?![\p{L}\p{N}])`, 'u'),
  new RegExp(String.raw`(?:^|[Bb]oth |[Oo]nly |ither |\()[a-f]\)?${JOINS}\(?[a-f](?![\p{L}\p{N}])`, 'u'),
  /(?:\b(?:[Oo]ptions?|[Aa]nswers?|[Cc]hoices?|[Oo]nly|Aussagen?|Antwort(?:en)?) \(?[A-F]|^[A-F] only)\b/,
  /\b(?:(?:options?|answers?|choices?) [1-6]|both [1-6] and [1-6])\b/i,
];

/** Whether an option stops making sense when the options are shuffled. */
export function refersToOthers(option: string): boolean {
  return SUMS_UP.test(option) || NAMES_LABELS.some((pattern) => pattern.test(option));
}

/** Lists options from a format that keeps the key apart. One like "All of the above" goes last. */
export function aroundKey(key: string, wrong: string[]): { options: string[]; answer: number } {
  const all = [key, ...wrong];
  const options = [...all.filter((option) => !refersToOthers(option)), ...all.filter(refersToOthers)];
  return { options, answer: options.indexOf(key) };
}
