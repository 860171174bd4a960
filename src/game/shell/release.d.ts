/** Made by the build: see tools/content-plugin.ts. */
declare module 'virtual:release' {
  export const version: string;
  /** The file of each content pack, by the pack's name. */
  export const packFiles: Record<string, string>;
}

declare module 'virtual:art.css';
