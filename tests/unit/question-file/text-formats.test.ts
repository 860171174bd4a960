import { describe, expect, it } from 'vitest';
import { moodle, PNG, read } from './helpers.ts';

describe('GIFT', () => {
  it.each([
    ['Check: 3+4=7 {T}', 'Check: 3+4=7', true],
    ['Is 5\\=6? {F}', 'Is 5=6?', false],
    ['::t:: Pick {~a ~=b ~c}', 'Pick', 'b'],
    ['Pick {~%run =%load ~%50%half}', 'Pick', '%load'],
    ['Pick {~%-33.3%a ~%100%b}', 'Pick', 'b'],
    ['Frogs {~fly =hop} along.', 'Frogs _____ along.', 'hop'],
    ['Solve {\n~x = 4\n\n=x = 5\n}', 'Solve', 'x = 5'],
    ['Compare {\n~<\n==\n~>\n}', 'Compare', '='],
    ['Pick\n\n{=a ~b}', 'Pick', 'a'],
    ['Is {1, 2} a set? {T}', 'Is {1, 2} a set?', true],
    ['Half? {=\\(\\frac{1}{2}\\) ~$2}', 'Half?', '$\\frac{1}{2}$'],
    ['[html]<p>H<sub>2</sub>O?</p> {=a &amp; b ~c}', 'H₂O?', 'a & b'],
  ])('reads %j', async (text, prompt, key) => {
    expect(await read(text)).toMatchObject({ format: 'gift', pairs: [[prompt, key]], causes: [] });
  });

  it.each([
    ['{#7:0.5}', 7, 0.5],
    ['{#6..8}', 7, 1],
    ['{#=7 =%50%7:2}', 7, 0],
    ['{#-3:2~#No}', -3, 2],
  ])('reads the number in %s', async (braces, answer, tolerance) => {
    expect((await read(`How many? ${braces}`)).first).toMatchObject({ kind: 'number', answer, tolerance });
  });

  it.each([
    ['Describe ice. {}', 'essay'],
    ['Pair {=a -> b =c -> d}', 'matching'],
    ['Name it {=frog}', 'short-answer'],
    ['Pick {~%50%a ~%50%b ~c}', 'several-keys'],
    ['Pick {~a ~b}', 'no-key'],
    ['A {=a ~b} and {=c ~d}.', 'gaps'],
    ['Pick {=a ~b ~c ~d ~e ~f ~g}', 'many-options'],
    ['Pick {=a ~a}', 'repeated-key'],
    ['How many? {#lots}', 'bad-number'],
    ['Pick {=a ~b', 'open-brace'],
    ['See <img src\\="frog.png"> {T}', 'missing-picture'],
  ])('skips %j, and reads on', async (text, cause) => {
    const reading = await read(`Ice floats. {T}\n\n${text}\n\nIron floats. {F}`);
    expect(reading).toMatchObject({ skipped: 1, causes: [`3 ${cause}`], questions: { length: 2 } });
  });

  it('needs no blank lines, and keeps topics and feedback', async () => {
    const { questions } = await read(
      '$CATEGORY: top/Ponds\nOne {T#no#yes}\n// [tag:hard]\nTwo {\n=a#good\n~b\n####why\n}\n::3:: Three {F}',
    );
    expect(questions).toMatchObject([
      { prompt: 'One', topic: 'Ponds', feedback: ['yes', 'no'], difficulty: null },
      { prompt: 'Two', feedback: ['good', ''], explanation: 'why', difficulty: 'hard' },
      { prompt: 'Three', topic: 'Ponds' },
    ]);
  });
});

describe('Aiken', () => {
  it('tells questions from options', async () => {
    const text =
      'Unit 3\n\nA. Lincoln was?\nA) tall\nB)short\nANSWER: A\nE. coli is?\nA. big\nB. small\nAnswer: b\nNo key?\nA. x\nB. y\nTwo\nlines?\nA. p\nand more\nB. q\nANSWER: A\nBad?\nA. x\nB. y\nANSWER: D';
    expect(await read(text)).toMatchObject({
      format: 'aiken',
      pairs: [
        ['A. Lincoln was?', 'tall'],
        ['E. coli is?', 'small'],
        ['Two\nlines?', 'p\nand more'],
      ],
      causes: ['1 stray-text', '11 no-answer-line', '20 no-such-key'],
      skipped: 2,
    });
  });

  it.each([
    ['All of the above', true],
    ['A and B', true],
    ['Both (a) and (b)', true],
    ['Nur Aussage B ist richtig.', true],
    ['Vitamin C', false],
    ['Cats and a dog', false],
  ])('keeps the order for the option %j: %s', async (option, ordered) => {
    const { first } = await read(`Which?\nA. x\nB. y\nC. ${option}\nANSWER: C`);
    expect(first).toMatchObject({ options: ['x', 'y', option], ordered });
  });
});

describe('text', () => {
  const TYPED = 'Is 3 <b and b> 2? &amp; <i>$5</i> `x`';
  it.each([
    ['GIFT', `${TYPED} {T}`],
    ['Aiken', `${TYPED}\nA. x\nB. y\nANSWER: A`],
    ['CSV', `question,answer\n${TYPED},true`],
    ['cards', `${TYPED}\tyes\nother\tno`],
    ['JSON', JSON.stringify({ questions: [{ prompt: TYPED, answer: true }] })],
  ])('stays as typed in %s', async (_format, text) => {
    expect((await read(text)).first).toMatchObject({ prompt: TYPED, markup: false });
  });
});

describe('Moodle XML', () => {
  const html = (text, more = {}) => read(moodle(`<![CDATA[${text}]]>`, more));

  it.each([
    ['<p>One\n two</p>\n<p>three<br/>four</p>', 'One two\nthree\nfour', false],
    ['x<sup>2</sup> + e<sup>ix</sup> + a<sub>k</sub>, 2<sup>nd</sup>', 'x² + e^(ix) + a_k, 2nd', false],
    ['Is 3 <b and b> 2 &lt;i&gt;?<script>alert(1)</script><!-- no -->', 'Is 3 <b and b> 2 <i>?', false],
    [
      '<ol><li>a</li><li>b</li></ol><table><tr><td><p>1</p></td><td>2</td></tr></table>',
      '1. a\n2. b\n1 | 2',
      false,
    ],
    [
      'Run <code>a &lt; b</code> for $5<pre>if a:\n  b</pre>Then?',
      'Run `a < b` for \\$5\n```\nif a:\n  b\n```\nThen?',
      true,
    ],
    ['\\(x^2\\) or $$y$$', '$x^2$ or $y$', true],
  ])('turns %j into text', async (text, prompt, markup) => {
    expect((await html(text)).first).toMatchObject({ prompt, markup });
  });

  it('takes HTML that is escaped or inline, and its entities', async () => {
    for (const text of ['&lt;b&gt;Up&lt;/b&gt; &uarr;', '<b>Up</b> &uarr;'])
      expect((await read(moodle(text))).first.prompt).toBe('Up ↑');
  });

  it('keeps a picture as what its bytes are', async () => {
    const files = `<file name="a b.jpg" encoding="base64">${PNG}</file>`;
    const { first } = await html('See <img alt="Dot" src="@@PLUGINFILE@@/a%20b.jpg">', { files });
    expect(first.pictures).toEqual([{ url: `data:image/png;base64,${PNG}`, alt: 'Dot' }]);
  });

  it.each([
    ['<img src="https://example.invalid/a.png">', 'remote-picture'],
    ['<img src="@@PLUGINFILE@@/b.png">', 'missing-picture'],
    [`<img src="data:image/png;base64,${btoa('<svg/>')}">`, 'bad-picture'],
    ['<audio controls><source src="a.mp3"></audio>', 'sound'],
    ['<a href="@@PLUGINFILE@@/a.mp3">Listen</a>', 'sound'],
  ])('skips a question with %s', async (text, cause) => {
    expect(await html(`What? ${text}`)).toMatchObject({ skipped: 1, causes: [`1 ${cause}`] });
  });

  it('reads numbers, and true and false in another language', async () => {
    const answers =
      '<answer fraction="0"><text>*</text></answer><answer fraction="100"><text> 2,5 </text><tolerance>0.1</tolerance></answer>';
    expect((await html('Q', { type: 'numerical', answers })).first).toMatchObject({
      answer: 2.5,
      tolerance: 0.1,
    });
    const finnish =
      '<answer fraction="0"><text>tosi</text></answer><answer fraction="100"><text>epätosi</text></answer>';
    expect((await html('Q', { answers: finnish })).first.answer).toBe(false);
  });

  it('refuses broken XML whole, with its line', async () => {
    expect(await read(moodle('Q').replace('</quiz>', '\n\n<question></quiz>'))).toMatchObject({
      questions: [],
      causes: ['3 bad-xml'],
    });
  });
});

describe('Open Trivia DB', () => {
  it.each([
    ['entities', (text) => text.replace(/&/g, '&amp;').replace(/é/g, '&eacute;')],
    ['url3986', encodeURIComponent],
    ['urlLegacy', (text) => encodeURIComponent(text).replace(/%20/g, '+')],
    ['base64', (text) => Buffer.from(text).toString('base64')],
  ])('is decoded from %s', async (_name, encode) => {
    const fields = {
      type: 'multiple',
      category: 'Food & Drink',
      difficulty: 'hard',
      question: 'A café or C++?',
      correct_answer: 'All of the above',
    };
    const result = Object.fromEntries(Object.entries(fields).map(([name, text]) => [name, encode(text)]));
    const results = [{ ...result, incorrect_answers: ['thé', '1+1'].map(encode) }];
    expect((await read(JSON.stringify({ response_code: 0, results }))).first).toMatchObject({
      prompt: 'A café or C++?',
      topic: 'Food & Drink',
      difficulty: 'hard',
      options: ['thé', '1+1', 'All of the above'],
      answer: 2,
      ordered: true,
    });
  });

  it('says when the reply is an error', async () => {
    expect((await read('{"response_code":5,"results":[]}')).causes).toEqual(['1 trivia-error']);
  });
});

describe('cards', () => {
  it.each([
    ['frog\tlays eggs\nlives in ponds\nowl\thunts at night', 'frog', 'lays eggs\nlives in ponds'],
    ['swift\tfast; quick\ncalm\tstill', 'swift', 'fast; quick'],
    ['swift\tfast;calm\tstill;', 'swift', 'fast'],
    ['swift,fast, quick\ncalm,still', 'swift', 'fast, quick'],
    ['up\tdown\nfront\tback', 'up', 'down'],
    ['swift,fast;calm,still', 'swift', 'fast'],
    ['swift - fast, quick\ncalm - still, quiet', 'swift', 'fast, quick'],
    ['swift##fast@@calm##still@@', 'swift', 'fast'],
    ['swift,"fast, quick"\ncalm,still', 'swift', 'fast, quick'],
    ['swift\t"Fast" or so\ncalm\tstill', 'swift', '"Fast" or so'],
  ])('are two in %j', async (text, term, definition) => {
    expect(await read(text)).toMatchObject({
      format: 'quizlet',
      pairs: [
        [term, definition],
        [expect.any(String), expect.any(String)],
      ],
      causes: [],
    });
  });

  it('take wrong options only from cards with another term and definition', async () => {
    const { questions } = await read('bat\tanimal\nbat\tclub\ncat\tAnimal\noak\ttree\nelm\t');
    expect(questions[0].options).toEqual(['animal', 'tree']);
    expect(questions[3].options).toEqual(['tree', 'Animal', 'club']);
  });

  it('are read with the separators that the teacher chooses', async () => {
    const text = 'a,b;c\nd,e;f';
    expect((await read(text)).cards.choices.sides).toEqual(['\t', ',', ';']);
    expect((await read(text, { separators: { sides: ';', cards: '\n' } })).pairs).toEqual([
      ['a,b', 'c'],
      ['d,e', 'f'],
    ]);
  });
});
