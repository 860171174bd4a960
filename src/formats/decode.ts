import { analyse } from 'chardet';
import { utf16be, utf16le, utf8, windows1251, windows1252 } from 'iconv-lite/codecs';

type Codec = { decode(bytes: Uint8Array): string };

/**
 * The encodings that files may come in, by chardet's names and in two ranks. Its score for Unicode counts
 * the special letters, so in a file that has few, a code page would win on the strength of the plain ones.
 */
const ENCODINGS: Record<string, Codec>[] = [
  { 'UTF-8': utf8, 'UTF-16LE': utf16le, 'UTF-16BE': utf16be },
  { ASCII: windows1252, 'ISO-8859-1': windows1252, 'windows-1252': windows1252, 'windows-1251': windows1251 },
];

/** chardet takes about a second for 4 MB, so it is shown only the part around the first special letter. */
const SAMPLE_BYTES = 32_768;

/** The one place where a user's file becomes text. Null if it is not text. */
export function decodeText(bytes: Uint8Array): string | null {
  const middle = bytes.findIndex((byte) => byte > 0x7f);
  const [from, to] = [Math.max(0, middle - SAMPLE_BYTES / 2), middle + SAMPLE_BYTES / 2];
  // Without a line break after it, a last letter such as é would pass for UTF-8 that was cut short.
  const matches = analyse(
    Uint8Array.from([...bytes.subarray(from, to), ...(to < bytes.length ? [] : [0x0a])]),
  );
  const [codec] = ENCODINGS.flatMap((rank) => matches.flatMap(({ name }) => rank[name] ?? []));
  const text = codec?.decode(bytes);
  return text === undefined || text.includes('\0') ? null : text;
}
