import { strToU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { readQuestionFile } from '../../../src/formats/question-file/read.ts';
import { templateWorkbook } from '../../../src/formats/question-file/template.ts';

export const V1 = readFileSync(new URL('../../fixtures/questions/v1.json', import.meta.url), 'utf8');
export const PNG = /base64,([^"]+)/.exec(V1)[1];

export const keyOf = (question) => question.options?.[question.answer] ?? question.answer;

/** The name says nothing, so the format comes from the content. */
export async function read(content, options = {}) {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  const reading = await readQuestionFile(bytes, { name: 'quiz.txt', ...options });
  const { questions } = reading.pack;
  return {
    ...reading,
    questions,
    first: questions[0],
    pairs: questions.map((question) => [question.prompt, keyOf(question)]),
    causes: reading.problems.map(({ line, message }) => `${line} ${message.key.split('.')[1]}`),
  };
}

const STYLES = { date: 1, percent: 2, price: 3 };

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'string') return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
  if (typeof value === 'boolean') return `<c r="${address}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (value.error) return `<c r="${address}" t="e"><f>x+1</f><v>${value.error}</v></c>`;
  const [[style, number]] = Object.entries(value);
  return `<c r="${address}" s="${STYLES[style]}"><v>${number}</v></c>`;
}

export function workbookOfXml(rows) {
  const formats = [0, 16, 9, 7].map((id) => `<xf numFmtId="${id}"/>`).join('');
  return zipSync({
    ...unzipSync(templateWorkbook()),
    'xl/styles.xml': strToU8(`<styleSheet><cellXfs>${formats}</cellXfs></styleSheet>`),
    'xl/worksheets/sheet1.xml': strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });
}

/** A cell is a plain value, or one such as `{ date: 46024 }`, `{ percent: 0.5 }` or `{ error: '#NAME?' }`. */
export function workbook(...rows) {
  const xml = rows.map((cells, i) => {
    const written = cells.map((cell, column) => cellXml(cell, `${'ABCDEFGHIJ'[column]}${i + 1}`));
    return `<row r="${i + 1}">${written.join('')}</row>`;
  });
  return workbookOfXml(xml.join(''));
}

export function moodle(text, { type = 'truefalse', files = '', answers = undefined } = {}) {
  const given =
    answers ??
    '<answer fraction="100"><text>true</text></answer><answer fraction="0"><text>false</text></answer>';
  return `<quiz><question type="${type}"><questiontext format="html"><text>${text}</text>${files}</questiontext>${given}</question></quiz>`;
}
