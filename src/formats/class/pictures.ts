import * as z from 'zod/mini';

/** Printed cards show these, so their ids never change. Four of nine make 6,561 passwords. */
export const PICTURES = ['apple', 'boat', 'cat', 'drum', 'fish', 'key', 'moon', 'star', 'tree'] as const;
export type Picture = (typeof PICTURES)[number];
export const PASSWORD_PICTURES = 4;

export const picturesSchema = z.array(z.enum(PICTURES)).check(z.length(PASSWORD_PICTURES));

/** A class code's characters, among which none looks like another. */
export const CODE_LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
export const CLASS_CODE_LENGTH = 6;
