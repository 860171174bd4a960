export function isLoopback(origin: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(origin).hostname);
}

/** Where pupils' devices can reach a server that the teacher reaches at `origin`. None, if it is shut to them. */
export function pupilOrigins(origin: string, listening: readonly string[]): string[] {
  return isLoopback(origin) ? listening.map((address) => new URL(address).origin) : [origin];
}
