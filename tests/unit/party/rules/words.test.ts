import { describe, expect, it } from 'vitest';
import vocabulary from '../../../../content/models/vocabulary.json' with { type: 'json' };
import { createRandom } from '../../../../src/engine/core/random.ts';
import { dealChoices, dealWord } from '../../../../src/game/party/rules/deck.ts';
import { isKind, nameKey, tidyName } from '../../../../src/game/party/rules/filter.ts';
import { blanksOf, isList, judge } from '../../../../src/game/party/rules/guessing.ts';
import { promptOf } from '../../../../src/game/party/view/terms.ts';
import { say } from '../../../../tools/playtest/party.ts';
import { sample } from '../../sample.ts';
import { dealing, SPARE_NAMES, term, TERMS } from './room.ts';

describe('a guess', () => {
  it.each([
    ['ice-cream', 'right', [' Ice-Creams ', 'icecream', 'an ICE CREAM!', 'ice cream cone', 'íce créam']],
    ['ice-cream', 'close', ['ice crem', 'ise creem', 'cream', 'big ice cream']],
    ['ice-cream', 'wrong', ['popsicle', 'iceberg', '', '???', 'the']],
    [
      'cat',
      'right',
      ['is it a cat?', 'It’s the cats', 'kitties', 'c a t', 'that’s a cat', 'looks like a cat', 'ｃａｔ'],
    ],
    ['cat', 'close', ['cta', 'catt', 'kat', 'black cat']],
    ['cat', 'wrong', ['car', 'cars', 'hat', 'a bat', 'caterpillar']],
    ['ant', 'right', ['an ant', 'a n t']],
    ['bicycle', 'right', ['bike', 'bikes']],
    ['television', 'right', ['TV', 't.v.']],
    ['donut', 'right', ['doughnut']],
    ['rabbit', 'right', ['bunny', 'bunnies']],
    ['airplane', 'right', ['plane']],
    ['bus', 'right', ['buses', 'school bus']],
    ['mouse', 'right', ['mice']],
    ['scissors', 'right', ['scissor']],
    ['mouse', 'wrong', ['house']],
    ['cup', 'right', ['mug', 'coffee cups']],
    ['the-eiffel-tower', 'right', ['the Eiffel tower', 'eiffel tower']],
    ['hot-dog', 'wrong', ['dog']],
  ])('at %s is %s: %j', (id, verdict, texts) => {
    expect(texts.map((text) => judge(text, term(id), TERMS))).toEqual(texts.map(() => verdict));
  });

  it('is right for every name of every word, none of which counts as a list', () => {
    const isAmiss = (name, one) => judge(name, one, TERMS) !== 'right' || isList(name, TERMS);
    expect(TERMS.flatMap((one) => one.names.filter((name) => isAmiss(name, one)))).toEqual([]);
  });

  it('has blanks for each part of the word', () => {
    expect(['ice cream', 'T-shirt', 'piñata'].map(blanksOf)).toEqual([[3, 5], [1, 5], [6]]);
  });
});

describe('the catalogue', () => {
  it('names the fit words and no others', () => {
    expect(TERMS.map(({ id }) => id)).toEqual(vocabulary.filter(({ fit }) => fit).map(({ id }) => id));
    expect(new Set(TERMS.map(({ names }) => names[0])).size).toBe(TERMS.length);
  });

  it('prompts with the name, and tells which meaning is meant', () => {
    expect(TERMS.filter(({ id, names }) => !promptOf(say, id).startsWith(names[0]))).toEqual([]);
    expect(['bat', 'cat'].map((id) => promptOf(say, id))).toEqual(['bat (the animal)', 'cat']);
  });

  it('has spare names that the rules would take as they are', () => {
    expect(SPARE_NAMES.filter((name) => tidyName(name) !== name || !isKind(name))).toEqual([]);
    expect(new Set(SPARE_NAMES.map(nameKey)).size).toBeGreaterThan(16);
  });
});

describe('the deck', () => {
  it.each([
    ['draw', 'asked'],
    ['guess', 'drawn'],
  ])('deals every group in %s mode before any comes again', (mode, flag) => {
    const groups = new Set(TERMS.filter((one) => one[flag]).map(({ group }) => group));
    const random = createRandom(1);
    const used = [];
    while (used.length < groups.size) used.push(dealWord(random, TERMS, mode, used).id);
    expect(new Set(used.map((id) => term(id).group))).toEqual(groups);
    expect(used.filter((id) => !term(id)[flag])).toEqual([]);
  });

  it('goes on with the stalest words when all are used', () => {
    const ids = ['cat', 'dog', 'sun', 'tree'];
    const dealt = Array.from({ length: 30 }, (_, seed) =>
      dealWord(createRandom(seed), dealing(...ids), 'draw', ids),
    );
    expect(new Set(dealt.map(({ id }) => id))).toEqual(new Set(['cat', 'dog']));
  });

  it('offers four choices of four groups, with just one right, in any position', () => {
    const random = createRandom(2);
    const positions = new Set();
    for (const one of TERMS.filter((_, index) => index % sample(10, 1) === 0)) {
      const choices = dealChoices(random, TERMS, one).map(term);
      expect(new Set(choices.map(({ group }) => group)).size).toBe(4);
      expect(choices.filter(({ names }) => judge(names[0], one, TERMS) === 'right')).toEqual([one]);
      positions.add(choices.indexOf(one));
    }
    expect(positions.size).toBe(4);
  });

  it('offers choices that all fit the blanks', () => {
    const choices = dealChoices(createRandom(3), TERMS, term('cat'));
    expect(choices.map((id) => blanksOf(term(id).names[0]))).toEqual([[3], [3], [3], [3]]);
  });
});

describe('the filter', () => {
  const lines = (text) => text.trim().split(/\s*[,\n]\s*/);

  it('passes real names and plain talk', () => {
    const fine = lines(`
      Cassandra, Scunthorpe, Zoë, 李明, O'Neil, Analise, Cummings, Dickson, Hassan, Nazir, Yoshitaka
      Annalise, Analía, Anusha, Akshit, Ana L., Hancock, Titus, Nigel, Assad, Gordon, Michelle, Gaya, Fatima
      Fukuda, Dickinson, Shelly, Mary-Kate, J. P., Mr.Bean, Mia2016, محمد, अनन्या, Nguyễn, Søren, Peña, Sam 2
      Lakshit, Fuka, Fu Kai, Bich Ngoc, Shittu, Arsema, Fagner, Bonner, Turgay, Fartun, Ki Bum, Pooja, Myassar
      Kunti, Killian, Dumisani, Kate, Peeta, Leo 9, Ava 1969, dumb bell, ugly duckling, pussycat, garden hoe
      a hole, balls, dice, closer, killer whale, Pooh, peel, butterfly, kung fu, rac coon, buger
      <b>Al</b>, =1+1, 🦄, hello, grass, peacock, cockpit, shell, butter, button, spice, a pen, is it a class?
      Sam’s cat, speed boat, scrap, grape, title, cucumber, assistant, cono, pera, pollo, computadora, Japan, dumpling, therapist
    `);
    expect(fine.filter((text) => !isKind(text))).toEqual([]);
  });

  it('passes every word of the vocabulary, by every name', () => {
    const words = [
      ...vocabulary.map(({ id }) => id.replaceAll('-', ' ')),
      ...TERMS.flatMap(({ names }) => names),
    ];
    expect([...new Set(words)].filter((text) => !isKind(text))).toEqual([]);
  });

  it.each([
    [
      'swear words',
      'fuck, SHIT, anal, Cummings cum, Bitch!, asshole, BigAss, dick, Dickson dick, damn, wtf, bullshitter',
    ],
    [
      'disguises',
      'f u c k, s.h.i.t, sh it, bit ch, $h1t, a55, fuuuuck, shiiit, f*ck, sh*t, fück, ｆｕｃｋ, fu\u200bck, fuсk',
    ],
    [
      'Spanish ones',
      'puta, mierda, pendejo, cabrón, coño, p u t a, m13rda, puuuta, gilipollas, hijo de puta',
    ],
    ['toilet talk', 'poop, Poopypants, pee pee, big butt, fart, buttcrack, ball sack, 💩, 8==D, (.)(.)'],
    [
      'playground jokes',
      'deez nuts, ligma, ur mom, your mom, Ben Dover, Mike Hunt, Sam69, 420, 80085, gyatt',
    ],
    ['misspelled ones', 'fcuk, phuk, shyt, biotch, ashole, basterd, stoopid, u r dum, idot, f off'],
    ['insults run together', 'uglyface, samsucks, samisgay, urgay, fatkid, loserface, kissmyass'],
    ['bullying', 'i hate Sam, Sam smells, u stink, kill Sam, you die, screw you'],
    ['a line that unfolds to many times its length', '㏂'.repeat(40)],
    ['slurs', 'nigger, n1gga, faggot, retard, spic, nazi, Hitler, kkk'],
    [
      'insults',
      'Sam is stupid, dumb!, l0ser, loooser, you suck, shut up, I hate you, kill yourself, ugly1, 🖕',
    ],
    ['links', 'http://x.example, www.example, example.com, example dot com, bit.ly/a, al@example.test'],
    ['phone numbers', '5550123, call 555-0123, (202) 555 0199, 5 5 5 0 1 2 3'],
  ])('refuses %s', (_, texts) => {
    expect(lines(texts).filter(isKind)).toEqual([]);
  });

  it.each([
    ['  Mary \t\n Kate ', 'Mary Kate'],
    ['\u202eAl\u0000\u200b\u2066\ufeffex', 'Alex'],
    ['\u3164\u2800\u00ad', ''],
    ['Zoe\u0308', 'Zoë'],
    [`x${'\u0336'.repeat(12)}`, `x${'\u0336'.repeat(3)}`],
    ['Al\ud83d', 'Al'],
    ['🦄'.repeat(20), '🦄'.repeat(16)],
    ['<b>Al</b>', '<b>Al</b>'],
    ['=1+1', '=1+1'],
  ])('tidies %j', (typed, name) => {
    expect(tidyName(typed)).toBe(name);
  });
});
