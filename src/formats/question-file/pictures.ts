import type { Question } from '../questions.ts';

export type Picture = Question['pictures'][number];

/** How each kind's signature bytes begin when they are written in base64. */
const SIGNATURES = [
  ['png', /^iVBORw0KGg[opqr]/],
  ['jpeg', /^\/9j\//],
] as const;

/** Null unless the bytes are a PNG or a JPEG, whatever the file called them. */
export function pictureOf(base64: string, alt: string): Picture | null {
  const data = base64.replace(/^data:[^,]*,/, '').replace(/\s+/g, '');
  const kind = SIGNATURES.find(([, signature]) => signature.test(data))?.[0];
  if (!kind || /[^A-Za-z\d+/]/.test(data.replace(/==?$/, ''))) return null;
  return { url: `data:image/${kind};base64,${data}`, alt };
}
