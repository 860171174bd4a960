import * as z from 'zod/mini';
import { picturesSchema } from '../class/pictures.ts';
import { idSchema } from '../player.ts';
import { doneSchema, type Endpoint } from './endpoint.ts';

export const LEAST_PASSWORD_LENGTH = 8;
/** bcrypt reads no further. */
export const MOST_PASSWORD_BYTES = 72;

export const usernameSchema = z
  .string()
  .check(z.trim(), z.regex(/^[\p{L}\p{N}_.@+-]{3,50}$/u, 'A username has 3 to 50 letters, digits or _.@+-'));
export const emailSchema = z.email().check(z.maxLength(100));
export const passwordSchema = z.string().check(
  z.minLength(LEAST_PASSWORD_LENGTH),
  z.refine((password) => new TextEncoder().encode(password).length <= MOST_PASSWORD_BYTES, {
    error: `A password has at most ${MOST_PASSWORD_BYTES} bytes.`,
  }),
);
const typed = z.string().check(z.maxLength(200));
/** Asks for a long-lived token that can play and sync, and can touch neither classes nor the account. */
const play = z.optional(z.boolean());

const profileSchema = z.object({
  id: idSchema,
  /** A pupil's is her name. */
  username: z.string(),
  email: z.nullable(z.string()),
  role: z.enum(['adult', 'pupil']),
  created_at: z.string(),
  last_login: z.nullable(z.string()),
});
export type Profile = z.infer<typeof profileSchema>;

const signedInSchema = z.extend(profileSchema, { token: z.string() });
export type SignedIn = z.infer<typeof signedInSchema>;

export const ACCOUNTS = {
  health: {
    method: 'GET',
    path: '/api/health',
    who: 'anyone',
    summary: 'Say that the server is up, and what this caller may do on it',
    reply: z.object({
      app: z.literal('fortune-hunter'),
      version: z.string(),
      /** `open` if this caller may register with no invitation. */
      registration: z.enum(['open', 'invitation']),
      /** False on plain http from another machine. */
      adultsMaySignIn: z.boolean(),
    }),
  },
  register: {
    method: 'POST',
    path: '/api/users/register',
    who: 'anyone',
    summary: 'Make an account for an adult',
    body: z.object({
      username: usernameSchema,
      email: emailSchema,
      password: passwordSchema,
      invitation: z.optional(typed),
      play,
    }),
    reply: signedInSchema,
  },
  login: {
    method: 'POST',
    path: '/api/users/login',
    who: 'anyone',
    summary: 'Sign in as an adult',
    body: z.object({ username: typed, password: typed, play }),
    reply: signedInSchema,
  },
  renew: {
    method: 'POST',
    path: '/api/users/renew',
    who: 'member',
    summary: 'Get a fresh token',
    reply: signedInSchema,
  },
  logout: {
    method: 'POST',
    path: '/api/users/logout',
    who: 'member',
    summary: 'End every token of this account',
    reply: doneSchema,
  },
  profile: {
    method: 'GET',
    path: '/api/users/profile',
    who: 'member',
    summary: 'Get your profile',
    reply: profileSchema,
  },
  editProfile: {
    method: 'PUT',
    path: '/api/users/profile',
    who: 'adult',
    summary: 'Change your profile. A new password needs the current one, and ends the old tokens',
    body: z.object({
      username: z.optional(usernameSchema),
      email: z.optional(emailSchema),
      password: z.optional(passwordSchema),
      current_password: z.optional(typed),
    }),
    reply: signedInSchema,
  },
  invite: {
    method: 'POST',
    path: '/api/invitations',
    who: 'adult',
    summary: 'Make an invitation with which one adult can register',
    reply: z.object({ invitation: z.string(), expires: z.int() }),
  },
  join: {
    method: 'POST',
    path: '/api/pupils/login',
    who: 'anyone',
    summary: 'Sign in as a pupil. A wrong code, name or password all get the same refusal',
    body: z.object({ code: typed, name: typed, pictures: picturesSchema }),
    reply: signedInSchema,
  },
  rejoin: {
    method: 'POST',
    path: '/api/pupils/rejoin',
    who: 'anyone',
    summary: 'Sign in again as a pupil whose id you know, even if her name or class code has changed',
    body: z.object({ id: idSchema, pictures: picturesSchema }),
    reply: signedInSchema,
  },
} as const satisfies Record<string, Endpoint>;
