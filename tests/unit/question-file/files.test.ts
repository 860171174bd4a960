import { strToU8, zipSync } from 'fflate';
import { encode } from 'iconv-lite';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import messages from '../../../content/messages/en/quiz/question-check.json';
import { checkFile } from '../../../src/cli/check.ts';
import { decodeText } from '../../../src/formats/decode.ts';
import { writeOwnJson } from '../../../src/formats/question-file/own-json.ts';
import { CAUSES, MOST_BYTES, MOST_QUESTIONS } from '../../../src/formats/question-file/problems.ts';
import { writeGift } from '../../../src/formats/question-file/write-gift.ts';
import { questionPackSchema } from '../../../src/formats/questions.ts';
import { buildQuestionBank } from '../../../tools/quiz-pack.ts';
import { sample } from '../sample.ts';
import { moodle, read, V1, workbookOfXml } from './helpers.ts';

const withoutIds = (questions) => questions.map((question) => ({ ...question, id: '' }));

describe('bytes', () => {
  const SHORT = [
    'Søren,José',
    'Café is French.',
    'question,answer\nWhat is 5 × 3?,15',
    'It’s “cold” – yes…',
    'crème\tcream',
    'A. £5\nB. €6',
    'Größe',
    'of José',
    '¿Qué año?',
  ];
  it.each([
    ['windows-1252', false],
    ['utf-8', false],
    ['utf-8', true],
    ['utf-16le', true],
    ['utf-16be', true],
  ])('in %s become text (byte order mark: %s)', (encoding, addBOM) => {
    const late = `${'Which of these is the one?\n'.repeat(3000)}The café.`;
    for (const text of [...SHORT, late]) expect(decodeText(encode(text, encoding, { addBOM }))).toBe(text);
  });
});

describe('our JSON', () => {
  it('of version 1 opens', async () => {
    const { pack, pairs, causes } = await read(V1);
    expect([pack.title, causes]).toEqual(['Pond life', []]);
    expect(pairs.map(([, key]) => key)).toEqual(['A tadpole', true, 0.125, 'None of the above']);
    expect(questionPackSchema.parse(pack)).toEqual(pack);
  });

  it.each(['```json\nFILE```\n', '// Week 2\nFILE'])('opens when it is pasted as %j', async (around) => {
    expect((await read(around.replace('FILE', () => V1))).id).toBe((await read(V1)).id);
  });

  it('has its problems named by line', async () => {
    const text =
      '{"questions": [\n{"prompt": "[\\"", "options": ["a", "b"], "answer": "c"},\n7,\n{"prompt": "Q", "answer": 1, "pictures": [{"url": "//example.invalid/a.png"}]}]}';
    expect((await read(text)).causes).toEqual(['2 no-such-key', '3 bad-field', '4 remote-picture']);
    expect((await read(V1.replace('"version": 1', '"version": 2'))).causes).toEqual(['1 newer']);
  });

  it('builds the bank with its own ids, unless anything is wrong', () => {
    const folder = mkdtempSync(join(tmpdir(), 'bank-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const build = (...questions) => {
      writeFileSync(join(folder, 'a.json'), JSON.stringify({ questions }));
      return buildQuestionBank(pathToFileURL(`${folder}/`));
    };
    const question = { id: 'ice-1', prompt: 'Ice floats.', answer: true };
    expect(build(question).questions[0].id).toBe('ice-1');
    expect(() => build(question, question)).toThrow('an id of its own');
    expect(() => build({ ...question, answer: null })).toThrow('a.json:1: No answer');
  });
});

describe('ids', () => {
  it('follow the questions, and no two packs share one', async () => {
    const text = 'Café? {T}\n\nCafé? {T}';
    const ids = async (...given) => (await read(...given)).questions.map(({ id }) => id);
    expect(await ids(encode(text.replace(/\n/g, '\r\n'), 'windows-1252'), { name: 'b.gift' })).toEqual(
      await ids(text),
    );
    expect(new Set([...(await ids(text)), ...(await ids(`${text}\n\nTea? {F}`))]).size).toBe(5);
  });
});

describe.each([
  ['GIFT', writeGift],
  ['JSON', writeOwnJson],
])('a pack written as %s', (_format, write) => {
  async function expectRoundTrip(pack) {
    const { questions, causes } = await read(write(pack));
    expect(causes).toEqual([]);
    expect(withoutIds(questions)).toEqual(withoutIds(pack.questions));
  }

  it('is read back the same', async () => expectRoundTrip((await read(V1)).pack));

  it('keeps every sign of its texts', async () => {
    const signs = [...'~=#{}:\\%[]<>&$`"/,;\n\tnT '].concat('//', '->', '::', '####', '[html]', '%50%');
    const text = fc
      .array(fc.constantFrom(...signs), { maxLength: 6 })
      .map((parts) => parts.join('').trim() || 'x');
    const [base] = (await read('Q {=a ~b}')).questions;
    const property = fc.asyncProperty(
      text,
      fc.uniqueArray(text, { minLength: 2, maxLength: 3 }),
      text,
      (prompt, options, explanation) =>
        expectRoundTrip({ title: 'T', questions: [{ ...base, prompt, options, explanation }] }),
    );
    await fc.assert(property, { seed: 1, numRuns: sample(200, 5000) });
  });

  it("keeps the bank's code and formulas", async () => {
    const bank = buildQuestionBank();
    const shown = (questions) =>
      questions.map(({ prompt, options, answer, explanation, difficulty }) => ({
        prompt,
        options,
        answer,
        explanation,
        difficulty,
      }));
    const unlabeled = (questions) => JSON.parse(JSON.stringify(shown(questions)).replace(/```\w+/g, '```'));
    expect(unlabeled((await read(write(bank))).questions)).toEqual(unlabeled(bank.questions));
  });
});

describe('a refusal', () => {
  const tooMany = MOST_QUESTIONS + 1;
  it.each([
    ['too-big', () => new Uint8Array(MOST_BYTES + 1)],
    ['too-many', () => 'Q {T}\n\n'.repeat(tooMany)],
    ['too-many', () => `question,answer\n${'Q,true\n'.repeat(tooMany)}`],
    ['too-many', () => `<quiz>${'<question type="essay"/>'.repeat(tooMany)}</quiz>`],
    ['unpacks-too-big', () => workbookOfXml('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>')],
    ['bad-workbook', () => zipSync({ 'word/document.xml': strToU8('<a/>') })],
    ['bad-workbook', () => workbookOfXml('').subarray(0, 300)],
    ['old-workbook', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0)],
    ['not-text', () => Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0)],
    ['empty', () => ' \n'],
    ['bad-json', () => '{"questions": ['],
    ['unknown-format', () => 'Dear parents\nThe trip is on Monday.'],
  ])('says %s', async (cause, content) => {
    expect(await read(content())).toMatchObject({ questions: [], skipped: 0, causes: [`1 ${cause}`] });
  });

  it('meets a workbook that declares a huge size before it is unpacked', async () => {
    const bomb = Buffer.from(zipSync({ 'xl/a.xml': new Uint8Array(1000) }));
    const SIZE_FIELD = 22;
    bomb.writeUInt32LE(2_000_000_000, SIZE_FIELD);
    expect((await read(bomb)).causes).toEqual(['1 unpacks-too-big']);
  });

  it('spares a file at the limit', async () => {
    expect((await read('Q {T}\n\n'.repeat(MOST_QUESTIONS))).questions).toHaveLength(MOST_QUESTIONS);
  });

  it('is all that a damaged file can cause', async () => {
    const files = [
      V1,
      writeGift((await read(V1)).pack),
      moodle('<b>Q</b>'),
      'Q,A,B,Answer\n"a",b,c,A',
      'Q\nA. a\nB. b\nANSWER: A',
    ];
    const property = fc.asyncProperty(
      fc.constantFrom(...files),
      fc.nat(),
      fc.nat(9),
      fc.string(),
      async (file, place, cut, noise) => {
        const at = place % file.length;
        const { pack, problems } = await read(file.slice(0, at) + noise + file.slice(at + cut));
        expect(questionPackSchema.parse(pack).questions.length + problems.length).toBeGreaterThan(0);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: sample(200, 10_000) });
  });

  it('has words for every cause', () => {
    const worded = Object.keys(messages).filter((key) => key.startsWith('question-check.'));
    expect(worded.sort()).toEqual(CAUSES.map((cause) => `question-check.${cause}`).sort());
  });
});

const SAMPLES = '../shared/samples/quizzes';

it.skipIf(!existsSync(SAMPLES))('the command agrees with the index of real quiz files', async () => {
  const [, ...rows] = readFileSync(join(SAMPLES, 'index.tsv'), 'utf8').trim().split('\n');
  expect(rows.length).toBeGreaterThan(0);
  for (const [file, total, playable, answer] of rows.map((row) => row.split('\t'))) {
    const { kind, questions, skipped } = (await checkFile(join(SAMPLES, file))).report;
    const found = [file, kind, questions.length + skipped, questions.length, questions[0]?.answers[0] ?? ''];
    expect(found).toEqual([file, 'questions', Number(total), Number(playable), answer]);
  }
});
