import { expect, it } from 'vitest';
import { readLevel } from '../../../src/formats/level-file/read.ts';
import { vocabulary } from './helpers.ts';

const skillsIn = (line) => readLevel(`Skills: ${line}\nMap:\nS-T`, vocabulary).level?.skills;

it('reads every skill by its id, with hyphens or spaces, alone or in a list', () => {
  for (const id of Object.keys(vocabulary.skills).slice(1)) {
    const spaced = id.replaceAll('-', ' ');
    expect(skillsIn(id), id).toEqual([id]);
    expect(skillsIn(`${spaced} and times facts`), id).toEqual([id, 'times-facts']);
    expect(skillsIn(`Times Facts, ${spaced}`), id).toEqual(['times-facts', id]);
  }
});
