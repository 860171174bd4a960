import { describe, expect, it } from 'vitest';
import { alreadyIn } from '../../../src/game/classroom/names.ts';
import { typedListing } from '../../../src/game/classroom/pupils/reading.ts';
import { pupilOrigins } from '../../../src/game/classroom/server/addresses.ts';

describe('a list that is imported again', () => {
  it('knows the same pupils in another case, order or spelling of accents', () => {
    const listed = ['JOSE  RUIZ', 'Oakes Mira', 'Mira Oaks', 'Ann O’Neil'];
    expect(alreadyIn(['José Ruiz', 'Mira Oakes', "Ann O'Neil"], listed)).toEqual([true, true, false, true]);
  });

  it('keeps a second pupil with the name of the first', () => {
    expect(alreadyIn(['Sam'], ['Sam', 'Sam'])).toEqual([true, false]);
    expect(alreadyIn([], ['Sam', 'Sam'])).toEqual([false, false]);
  });
});

describe('typed names', () => {
  it('are taken as they are, one to a line', () => {
    const { pupils, skipped } = typedListing(`=1+1\r\n\n  <b>Al</b> \n${'x'.repeat(81)}`);
    expect(pupils.map(({ name }) => name)).toEqual(['=1+1', '<b>Al</b>']);
    expect(skipped.map(({ line }) => line)).toEqual([4]);
  });

  it.each(['Mira\tOakes', 'Oakes, Mira', 'first;last\nMira;Oakes'])('go to the roster reader: %j', (text) => {
    expect(typedListing(text)).toBeNull();
  });
});

describe('a server’s address', () => {
  it('on a card is one that other devices can reach', () => {
    const listening = ['http://192.168.1.4:4173/'];
    expect(pupilOrigins('http://localhost:4173', listening)).toEqual(['http://192.168.1.4:4173']);
    expect(pupilOrigins('http://[::1]:4173', [])).toEqual([]);
    expect(pupilOrigins('https://math.school.example', listening)).toEqual(['https://math.school.example']);
  });
});
