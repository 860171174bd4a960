import { pictureOf } from './pictures.ts';
import { because, excerptOf } from './problems.ts';
import type { Files, Rich } from './rich.ts';

export const SOUND_FILE =
  /\.(mp3|wav|og[agv]|m4[av]|aac|flac|mp4|webm|mov|swf)($|[?#])|youtube\.com|youtu\.be|vimeo\.com/i;

/** Undoes the percent signs of an address. One that is malformed stays as it is. */
export function unescapeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Adds the picture at `source` to `rich`, or the reason why it cannot be shown. Nothing is ever fetched. */
export function addPicture(rich: Rich, source: string, alt: string, files: Files): void {
  const name = unescapeAddress(source.replace(/\?.*/, '').split('/').pop() ?? '');
  if (/^(\w+:)?\/\//.test(source)) {
    rich.lack ??= because('remote-picture');
    return;
  }
  const data = source.startsWith('data:') ? source : files.get(name);
  if (data === undefined) {
    rich.lack ??= because('missing-picture', { value: excerptOf(name) });
    return;
  }
  const picture = pictureOf(data, alt);
  if (picture) rich.pictures.push(picture);
  else rich.lack ??= because('bad-picture');
}
