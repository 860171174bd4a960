/** The share of questions got right by always picking the option that measures most. Ties are shared. */
export function scoreOfPicking(questions, measure) {
  let score = 0;
  for (const { options, answer } of questions) {
    const measures = options.map((option) => measure(option, options));
    const most = Math.max(...measures);
    if (measures[answer] === most) score += 1 / measures.filter((value) => value === most).length;
  }
  return score / questions.length;
}
