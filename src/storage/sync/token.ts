import { decodeJwt } from 'jose/jwt/decode';

/** How much of a token's life has passed: 0 when it is issued, and 1 when it expires. */
export function ageOf(token: string, now: number): number {
  const { iat = 0, exp = 0 } = decodeJwt(token);
  return (now / 1000 - iat) / (exp - iat);
}
