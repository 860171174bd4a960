import { columnName } from '../sheet/cells.ts';
import { strToU8, zipSync } from 'fflate';

/** The headings are part of the format, so they are not translated. */
const ROWS = [
  ['Question', 'A', 'B', 'C', 'D', 'Answer', 'Topic', 'Difficulty', 'Explanation'],
  ['Which is the largest?', '1/2', '2/3', '3/5', '4/9', 'B', 'Fractions', 'medium', 'Only 2/3 is over 0.6.'],
  ['A whale is a fish.', '', '', '', '', 'False', 'Animals', 'easy', 'Whales are mammals, and breathe air.'],
  [
    'How many edges does a cube have?',
    '',
    '',
    '',
    '',
    '12',
    'Shapes',
    'hard',
    'Four on top, four below and four upright.',
  ],
];
const WIDTHS = [44, 16, 16, 16, 16, 10, 14, 12, 44];

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const WORKBOOK_TYPE = `${TYPE}.sheet`;

function relations(targets: [type: string, target: string][]): string {
  const listed = targets.map(
    ([type, target], i) => `<Relationship Id="rId${i + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${listed.join('')}</Relationships>`;
}

/** Style 1 is Text, so that `1/2` does not become a date. Style 2 is the same in bold. */
const STYLES =
  `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>` +
  '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill>' +
  '<patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="3">' +
  '<xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/>' +
  '<xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1"/></cellXfs></styleSheet>';

function sheet(): string {
  const columns = WIDTHS.map(
    (width, i) => `<col min="${i + 1}" max="${i + 1}" width="${width}" style="1" customWidth="1"/>`,
  );
  const rows = ROWS.map((texts, row) => {
    const cells = texts.map(
      (text, column) =>
        text &&
        `<c r="${columnName(column)}${row + 1}" s="${row === 0 ? 2 : 1}" t="inlineStr"><is><t>${text}</t></is></c>`,
    );
    return `<row r="${row + 1}">${cells.join('')}</row>`;
  });
  return `<worksheet ${MAIN}><cols>${columns.join('')}</cols><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** A workbook for a teacher to fill in, with one question of each kind. */
export function templateWorkbook(): Uint8Array<ArrayBuffer> {
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="${TYPE}.${type}"/>`;
  const parts = {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `${override('workbook', 'sheet.main+xml')}${override('styles', 'styles+xml')}${override('worksheets/sheet1', 'worksheet+xml')}</Types>`,
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Questions" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations([
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': STYLES,
    'xl/worksheets/sheet1.xml': sheet(),
  };
  const declared = Object.entries(parts).map(([name, xml]) => [
    name,
    strToU8(`<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n${xml}`),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries(declared)));
}
