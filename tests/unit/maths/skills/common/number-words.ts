export const SMALL =
  `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen`.split(/\s+/);
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
