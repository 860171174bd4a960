import type { Question } from '../questions.ts';
import { MOST_BYTES, type Problem } from './problems.ts';
import { readQuestionFile, type Reading, type ReadOptions } from './read.ts';

export interface Preview extends Omit<Reading, 'pack' | 'problems'> {
  title: string;
  count: number;
  problemCount: number;
  /** The first problem, which is why a file was refused. */
  problem: Problem | undefined;
}

/** Holds one reading, and hands it over in parts that are too small to stall whoever receives them. */
export class Importer {
  private reading: Reading | null = null;

  async read(file: Blob, options: ReadOptions): Promise<Preview> {
    // One byte past the limit is enough to be refused.
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
    this.reading = await readQuestionFile(bytes, options);
    const { pack, problems, ...found } = this.reading;
    const counts = { count: pack.questions.length, problemCount: problems.length };
    return { ...found, ...counts, title: pack.title, problem: problems[0] };
  }

  question(place: number): Question | undefined {
    return this.reading?.pack.questions[place];
  }

  problems(from: number, count: number): Problem[] {
    return this.reading?.problems.slice(from, from + count) ?? [];
  }

  /** The pack as it is stored. */
  json(title: string): string {
    return JSON.stringify({ ...this.reading?.pack, title });
  }
}
