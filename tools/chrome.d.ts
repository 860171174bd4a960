export const CHROME_FLAGS: string[];
export const IS_ROOT: boolean;
export function findChrome(): string;
