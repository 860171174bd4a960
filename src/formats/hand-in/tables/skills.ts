import { names } from './names.ts';

/** Each skill, followed by its mistakes. A new mistake goes at the end of its own skill's list. */
const ROWS = `
  times-facts adds-for-times one-group-too-many one-group-too-few;
  division-facts subtracts-for-divide multiplies-for-divide;
  missing-factor subtracts-for-divide multiplies-for-divide;
  related-facts related-fact-lost-zero related-fact-every-zero;
  use-properties equals-means-work-out identity-mixed-up regroup-drops-number;
  name-properties order-grouping-mixed-up brackets-mean-grouping swaps-a-subtraction identity-mixed-up;
  times-as-many times-read-as-more comparison-backwards;
  comparison-stories times-read-as-more more-read-as-times comparison-backwards;
  multi-step-stories story-stops-early story-last-step-opposite story-adds-every-number;
  remainder-stories leftovers-left-behind part-group-counted groups-for-leftovers leftovers-for-groups;
  factors factor-pair-adds-up factor-multiple-mixed-up factor-pair-missed factor-pairs-counted-twice;
  multiples factor-multiple-mixed-up multiple-by-last-digit multiple-from-any-start;
  primes odd-means-prime one-taken-for-prime two-taken-for-composite;
  patterns pattern-extra-jump pattern-start-ignored pattern-taken-for-table pattern-like-its-step;
  digit-value counts-blocks-as-ones drops-placeholder-zero gives-digit-for-value counts-places-from-left
    two-digits-in-one-place;
  ten-times ten-more-for-ten-times shifts-digits-wrong-way adds-ten-for-each-place counts-one-place-only
    trades-without-changing-count;
  expanded-form drops-placeholder-zero writes-parts-side-by-side writes-digits-in-given-order
    gives-digit-for-value;
  number-names drops-placeholder-zero writes-parts-side-by-side mixes-teens-and-tens reads-past-zeros;
  compare-numbers compares-first-digits-only compares-from-the-ones orders-numbers-backward;
  rounding always-rounds-down rounds-to-wrong-place rounds-twice rounding-keeps-last-digits
    rounding-down-lowers-digit;
  column-addition sum-drops-carry carries-wrong-digit;
  column-subtraction takes-smaller-digit-from-larger writes-zero-for-borrow borrows-without-reducing
    borrow-stops-at-zero borrow-skips-zero;
  mental-sums shortcut-not-adjusted shortcut-adjusted-wrong-way shortcut-adjusts-one-group
    exact-for-estimate always-rounds-down estimate-loses-zero;
  short-multiplication product-drops-carry adds-carry-before-multiplying carries-wrong-digit;
  area-model area-parts-lose-zeros multiplies-first-part-only multiplies-matching-places-only;
  long-multiplication second-row-not-shifted second-row-left-out product-drops-carry sum-drops-carry;
  long-division long-division-remainder-too-big quotient-loses-zero leftovers-not-passed-on;
  fraction-of-whole part-over-other-part fraction-upside-down names-the-other-parts counts-unequal-parts
    many-wholes-as-one;
  fraction-of-set part-over-other-part fraction-upside-down top-as-count-of-things stops-at-one-group;
  fractions-on-line counts-ticks-not-gaps whole-line-as-one counts-from-the-right ignores-size-of-gaps;
  equivalent-fractions adds-same-to-top-and-bottom changes-only-the-bottom changes-only-the-top;
  mixed-numbers many-wholes-as-one counts-unfinished-whole wholes-as-single-parts joins-whole-and-top
    drops-the-extra-parts swaps-wholes-and-leftover;
  compare-fractions bigger-bottom-bigger-fraction smaller-bottom-always-wins same-tops-same-fraction
    same-gap-same-fraction ignores-size-of-whole;
  order-fractions bigger-bottom-bigger-fraction orders-without-the-wholes mixed-number-always-greater;
  add-fractions adds-tops-and-bottoms breaks-up-the-bottom adds-part-to-its-total;
  subtract-fractions adds-parts-to-take-away subtracts-the-bottoms wholes-as-single-parts
    keeps-the-broken-whole subtracts-to-find-the-start;
  mixed-number-sums adds-tops-and-bottoms loses-the-new-whole smaller-top-from-larger keeps-the-broken-whole
    regroups-whole-as-ten;
  fraction-times-whole multiplies-top-and-bottom multiplies-only-the-bottom adds-factor-to-top
    product-as-mixed-number;
  fraction-stories adds-tops-and-bottoms adds-parts-to-take-away smaller-top-from-larger
    multiplies-top-and-bottom stops-at-parts-used;
  decimal-models hundredths-as-tenths tenths-as-hundredths decimal-of-unshaded counts-coins-not-cents;
  decimal-names hundredths-as-tenths tenths-as-hundredths tenths-as-tens oneths-place
    decimal-digits-as-heard;
  tenths-and-hundredths tenths-not-renamed adds-ten-and-hundred counts-coins-not-cents;
  fractions-and-decimals denominator-after-point fraction-bar-as-point fraction-digits-copied
    hundredths-as-tenths tenths-as-hundredths;
  decimals-on-line counts-decimal-ticks gap-taken-for-tenth;
  compare-decimals longer-is-larger shorter-is-larger ignores-zero-tenths ignores-decimal-whole;
  convert-length metric-wrong-zeros customary-in-tens yard-taken-for-foot converts-wrong-way adds-unit-rate
    takes-next-table-row drops-smaller-units ignores-units;
  convert-time hundred-minute-hour twelve-hour-day converts-wrong-way adds-unit-rate takes-next-table-row
    drops-smaller-units ignores-units;
  convert-mass-volume metric-wrong-zeros customary-in-tens converts-wrong-way adds-unit-rate
    takes-next-table-row drops-smaller-units ignores-units;
  dollars-and-cents counts-coins-not-cents cents-without-zero loses-dollar-of-cents change-keeps-cents
    cost-for-change;
  measure-stories measure-wrong-operation hundred-minute-hour ignores-units stops-after-converting;
  area perimeter-for-area adds-sides-for-area;
  perimeter area-for-perimeter perimeter-of-two-sides two-widths-for-one;
  line-plots counts-plot-boundary one-x-for-each-stack uses-ends-of-plot-scale stack-height-for-length;
  lines-and-rays anything-straight-is-a-line ray-named-backward not-touching-is-parallel
    crossing-is-perpendicular tilted-right-angle-missed parallel-perpendicular-swapped;
  angle-types acute-obtuse-swapped tilted-right-angle-missed longer-arms-wider-angle;
  angle-turns turn-measured-the-other-way full-turn-is-100 full-turn-is-180 one-part-of-turn-only
    minutes-for-degrees;
  protractor wrong-protractor-scale protractor-ticks-as-ones protractor-counted-backward;
  add-angles angle-parts-subtracted angle-part-left-out angle-part-added-to-whole wrong-whole-angle;
  shape-parts inward-corners-skipped every-corner-a-right-angle tilted-right-angle-missed
    diagonals-counted-twice sides-counted-as-diagonals one-shape-counted-only;
  classify-shapes pentagon-hexagon-swapped one-acute-angle-is-enough shape-has-one-name-only
    right-angles-not-checked parallel-perpendicular-swapped;
  solids only-the-parts-that-show edges-corners-swapped bases-not-counted one-shape-counted-only;
  symmetry diagonal-for-symmetry equal-halves-for-symmetry slanted-symmetry-missed slide-for-flip;
  similar-figures stretched-one-way-only adds-for-similar;
  congruent-moves similar-for-congruent same-area-for-congruent slide-for-flip flip-turn-confused;
  move-shapes slide-counts-the-gap slide-counts-the-start slide-for-flip flip-closes-the-gap
    turns-the-wrong-way slide-for-turn flip-turn-confused;
  cut-and-combine half-squares-counted-as-squares pieces-named-like-the-whole cut-makes-nothing-new
    joined-parts-still-counted lined-up-parts-counted-twice hidden-cubes-missed squares-counted-for-cubes;
  folding-and-nets each-fold-adds-two folded-layers-forgotten prism-pyramid-swapped
    any-six-squares-make-a-cube net-missing-a-face farthest-square-for-opposite;
  split-attack split-stops-a-round-early split-swaps-share-and-leftover split-subtracts-the-groups;
  card-attack cards-stop-at-the-wholes cards-leave-out-the-wholes;
  shape-attack slide-counts-the-gap slide-counts-the-start slides-the-wrong-way slide-for-flip
    flip-closes-the-gap turns-the-wrong-way slide-for-turn flip-turn-confused;
  seal-puzzle slide-for-flip
`
  .split(';')
  .map(names);

export const SKILLS = ROWS.map(([skill = '']) => skill);

export function mistakesOf(skill: string): string[] {
  return ROWS[SKILLS.indexOf(skill)]?.slice(1) ?? [];
}

/** The times-table facts, from `1x1` to `12x12`. */
export const FACTS = Array.from({ length: 12 }, (_, a) =>
  Array.from({ length: 12 - a }, (_, b) => `${a + 1}x${a + b + 1}`),
).flat();
