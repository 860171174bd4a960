import { decodeText } from '../decode.ts';
import { SheetFault } from './cells.ts';
import { type Sheet, sheetsOf } from './workbook.ts';

const startsWith = (bytes: Uint8Array, ...signature: number[]): boolean =>
  signature.every((byte, i) => bytes[i] === byte);

export const isWorkbook = (bytes: Uint8Array): boolean => startsWith(bytes, 0x50, 0x4b, 3, 4);

/** A workbook's sheets, or any other file's text with plain line breaks. */
export async function openFile(bytes: Uint8Array): Promise<Sheet[] | string> {
  if (isWorkbook(bytes)) return sheetsOf(bytes);
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) throw new SheetFault('old-workbook');
  const text = decodeText(bytes);
  if (text === null) throw new SheetFault('not-text');
  // Files that were joined keep their byte order marks, and those from DOS end with a control code.
  const lines = text.replace(/\r+\n?/g, (run) => (run.endsWith('\n') ? '\n' : '\n'.repeat(run.length)));
  const clean = lines.replace(/\ufeff/g, '').replace(/\cZ$/, '');
  // A word processor's Shift+Enter is a vertical tab.
  return clean.replace(/\v/g, '\n');
}
