import { CODE_LENGTH, CODE_LETTERS } from '../../formats/party/relay.ts';
import { randomPicks } from '../random.ts';

/** A doubled letter is easily miscounted. The rest could be read as rude words with their vowels left out. */
const UNFIT = /(.)\1|BJ|DK|JZ|BTH|DMB|DMP|PMP|PRK|PRV|TRD|TWT|WHR|WKR/;

export function newCode(isUsed: (code: string) => boolean): string {
  for (;;) {
    const code = randomPicks([...CODE_LETTERS], CODE_LENGTH).join('');
    if (!UNFIT.test(code) && !isUsed(code)) return code;
  }
}
