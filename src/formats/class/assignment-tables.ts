import ids from '../../../content/quest/link-ids.json' with { type: 'json' };

// A code holds a place in one of these lists. Codes are printed and stored, so the lists only ever grow at the end.

export const CODED_STANDARDS: readonly string[] = [
  ...['4.N.3', '4.N.4', '4.N.5', '4.N.6', '4.N.9', '4.N.11', '4.N.12', '4.N.14'],
  ...['4.G.1', '4.G.3', '4.G.4', '4.G.7', '4.G.9', '4.M.2'],
  ...['4.OA.A.1', '4.OA.A.2', '4.OA.A.3', '4.OA.B.4', '4.OA.C.5'],
  ...['4.NBT.A.1', '4.NBT.A.2', '4.NBT.A.3', '4.NBT.B.4', '4.NBT.B.5', '4.NBT.B.6'],
  ...['4.NF.A.1', '4.NF.A.2', '4.NF.B.3', '4.NF.B.4', '4.NF.C.5', '4.NF.C.6', '4.NF.C.7'],
  ...['4.MD.A.1', '4.MD.A.2', '4.MD.A.3', '4.MD.B.4', '4.MD.C.5', '4.MD.C.6', '4.MD.C.7'],
  ...['4.G.A.1', '4.G.A.2', '4.G.A.3'],
  ...['3.OA.A.4', '3.OA.B.5', '3.OA.C.7', '3.NBT.A.3', '3.NF.A.1', '3.NF.A.2'],
];

export const CODED_DUNGEONS: readonly string[] = ids.dungeons;

export const CODED_KINDS = ['standards', 'dungeon', 'bank', 'pack'] as const;

/** No vowels, so that no code spells a word, and no two that look alike on a board. There is a prime number of them. */
export const CODE_SIGNS = '0123456789CFHJKMNPRTVWX';

/** What a sign may be mistaken for. */
export const LOOK_ALIKES: Readonly<Record<string, string>> = {
  ...{ O: '0', Q: '0', D: '0', I: '1', L: '1', Z: '2', A: '4', S: '5', G: '6', B: '8' },
  ...{ E: 'F', U: 'V', Y: 'V' },
};
