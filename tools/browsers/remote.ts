import type { Point } from '../../src/engine/core/grid.ts';

/** How long any one thing may take. Only a failure waits this out, so it suits the busiest machine. */
export const PATIENCE_MS = 90_000;

/** Keys that type no character, with their numbers in the WebDriver standard. */
export const NAMED_KEYS = { Enter: '\uE006', Escape: '\uE00C', ArrowUp: '\uE013', ArrowRight: '\uE014' };

export type Key = keyof typeof NAMED_KEYS | 'm' | 'p' | `${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

export type Keystroke = { key: Key; down: boolean };

export type MouseStep = Point | 'down' | 'up';

/** A running browser with one tab. Its keys and mouse are the browser's own, and not events made by a script. */
export interface Remote {
  version: string;
  goto(url: string): Promise<void>;
  /** Runs an expression in the page. It gives a promise of text. */
  run(expression: string): Promise<string>;
  keys(strokes: Keystroke[]): Promise<void>;
  mouse(steps: MouseStep[]): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  quit(): Promise<void>;
}

export interface Confines {
  /** An empty folder for all that the browser writes. */
  home: string;
  /** The `host:port` of a proxy that takes every request which is not for loopback. */
  proxy: string;
}

export interface Engine {
  /** The programs that it needs, each with the Debian package that has it. */
  programs: Record<string, string>;
  launch(confines: Confines): Promise<Remote>;
}
