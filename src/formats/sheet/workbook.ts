import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { type Cell, type Row, SheetFault, tidy } from './cells.ts';

/** 20,000 long questions unpack to about 30 MB. */
const MOST_UNPACKED_BYTES = 100 * 1024 * 1024;
/** The library fills in every cell up to the last row and column that hold anything. */
const MOST_CELLS = 5_000_000;
/** Deflate grows at most a thousandfold, so a bomb is noticed within 16 MB of the limit. */
const CHUNK_BYTES = 16_384;

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/** The XML in the archive. What comes out is counted, since the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  const parts: Record<string, Uint8Array> = {};
  let total = 0;
  const archive = new Unzip((file) => {
    if (!/^xl\/.*\.(xml|rels)$/.test(file.name)) return;
    if ((file.originalSize ?? 0) > MOST_UNPACKED_BYTES) total = Infinity;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      chunks.push(chunk);
      if (isLast) parts[file.name] = joined(chunks.splice(0));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    archive.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
    if (total > MOST_UNPACKED_BYTES) throw new SheetFault('unpacks-too-big');
  }
  return parts;
}

const attribute = (tag: string, name: string): string =>
  new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

/** The number format of each cell style. */
function formatsOf(styles: string): string[] {
  const codes = new Map([5, 6, 7, 8].map((id) => [String(id), id < 7 ? '$0' : '$0.00']));
  codes.set('9', '0%').set('10', '0.00%');
  for (const [tag] of styles.matchAll(/<(?:\w+:)?numFmt\s[^<>]*>/g))
    codes.set(attribute(tag, 'numFmtId'), attribute(tag, 'formatCode'));
  const cellStyles = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1] ?? '';
  return [...cellStyles.matchAll(/<(?:\w+:)?xf\b[^<>]*>/g)].map(
    ([tag]) => codes.get(attribute(tag, 'numFmtId')) ?? '',
  );
}

/** A percentage or a price with the sign that was typed, which the cell's value has lost. */
function withSign(value: number, format: string): string | null {
  const code = (format.split(/;(?!quot)/)[0] ?? '').replace(/\[\$([^\]-]*)[^\]]*\]/g, '$1');
  if (code.includes('%')) return `${tidy(value * 100)}%`;
  const sign = /[$€£¥]/.exec(code);
  if (!sign) return null;
  const amount = code.includes('.00') && Number(value.toFixed(2)) === value ? value.toFixed(2) : tidy(value);
  return sign.index < code.search(/[0#]/) ? `${sign[0]}${amount}` : `${amount} ${sign[0]}`;
}

const VALUED_CELL = /<((?:\w+:)?)c(\s[^<>]*[^/<>])>(?:<\1f[^<>]*(?:\/>|>[^<]*<\/\1f>))?<\1v>([^<]*)<\/\1v>/g;

/** The library gives 50% as 0.5, and an error as an empty cell. Those cells are made text before it sees them. */
function asShown(sheet: string, formats: string[]): string {
  let [rows, columns] = [0, 0];
  for (const [, letters = '', row] of sheet.matchAll(/<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows * columns > MOST_CELLS || /<(\w+:)?row\s[^<>]*?\br="\d{8}/.test(sheet))
    throw new SheetFault('unpacks-too-big');
  return sheet.replace(VALUED_CELL, (whole, prefix: string, attributes: string, value: string) => {
    const type = /\st="(\w+)"/.exec(attributes)?.[1] ?? 'n';
    const format = type === 'n' && value ? formats[Number(/\ss="(\d+)"/.exec(attributes)?.[1])] : '';
    const text = type === 'e' ? value : format && withSign(Number(value), format.replace(/&quot;/g, ''));
    return text
      ? `<${prefix}c r="${attribute(attributes, 'r')}" t="str"><${prefix}v>${text}</${prefix}v>`
      : whole;
  });
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n');
  if (typeof value === 'number') return String(tidy(value));
  if (typeof value === 'boolean') return value ? 'True' : 'False';
  return value ? { spoiled: 'date' } : '';
}

export interface Sheet {
  name: string;
  rows: Row[];
}

export async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    const formats = formatsOf(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
    for (const [name, part] of Object.entries(parts))
      if (/^xl\/worksheets\/[^/]+$/.test(name)) parts[name] = strToU8(asShown(strFromU8(part), formats));
    const sheets = await readWorkbook(zipSync(parts, { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((cells, i) => ({ line: i + 1, cells: cells.map(cellOf) })),
    }));
  } catch (error) {
    throw error instanceof SheetFault ? error : new SheetFault('bad-workbook');
  }
}
