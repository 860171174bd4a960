import { idSchema } from '../player.ts';
import { fixed, flag, list, UnreadableBits, type Codec } from './bits.ts';
import { character } from './envelope.ts';

/** Most ids are 20 random hex digits, which need four bits each. */
const USUAL_ID = /^[\da-f]{20}$/;
const USUAL_LENGTH = 20;

const digit = fixed(4);
const characters = list(character);

export const idCodec: Codec<string> = {
  write: (id) =>
    USUAL_ID.test(id)
      ? `1${[...id].map((hex) => digit.write(parseInt(hex, 16))).join('')}`
      : `0${characters.write([...id])}`,
  read(source) {
    if (flag.read(source))
      return Array.from({ length: USUAL_LENGTH }, () => digit.read(source).toString(16)).join('');
    const id = characters.read(source).join('');
    if (!idSchema.safeParse(id).success) throw new UnreadableBits('damaged');
    return id;
  },
};
