import type { Message, MessageParams } from '../../text/message.ts';
import type { Level } from '../level.ts';

export interface LevelProblem {
  /** Counted from 1. What is missing from the whole file is reported on line 1. */
  line: number;
  message: Message;
}

export interface LevelReading {
  /** Null unless the file has no problems. */
  level: Level | null;
  problems: LevelProblem[];
  rooms: number;
  /** Whether a search found a way from the start to the exit, with the keys that can be collected. */
  solvable: boolean;
}

export const MAX_BYTES = 1024 * 1024;
export const MAX_ROOMS = 2500;

/** A file with more problems than this is seldom a level at all, and a longer list would help nobody. */
const MAX_LISTED = 100;
const MAX_QUOTED = 40;

export function levelMessage(code: string, params?: MessageParams): Message {
  const key = `level-file.${code}`;
  return params ? { key, params } : { key };
}

/** An author's words, made short and printable enough to repeat in a message. */
export function quoted(text: string): string {
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return short.replace(/\p{Cc}/gu, '\uFFFD');
}

/** Gathers what is wrong with a file, so that its author hears of everything at once. */
export class Problems {
  private readonly found: LevelProblem[] = [];

  get count(): number {
    return this.found.length;
  }

  /** Whether the list is already too long for costly advice to be worth working out. */
  get overflowing(): boolean {
    return this.count > MAX_LISTED;
  }

  add(line: number, code: string, params?: MessageParams): void {
    this.found.push({ line, message: levelMessage(code, params) });
  }

  addAll(other: Problems): void {
    for (const problem of other.found) this.found.push(problem);
  }

  /** In the order of the file, and each only once. */
  list(): LevelProblem[] {
    const listed = new Map<string, LevelProblem>();
    for (const problem of [...this.found].sort((a, b) => a.line - b.line)) {
      const identity = JSON.stringify(problem);
      if (listed.size === MAX_LISTED && !listed.has(identity)) {
        return [...listed.values(), { line: problem.line, message: levelMessage('more-problems') }];
      }
      listed.set(identity, problem);
    }
    return [...listed.values()];
  }
}

export function refusal(problems: Problems, rooms = 0): LevelReading {
  return { level: null, problems: problems.list(), rooms, solvable: false };
}
