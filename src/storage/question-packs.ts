import * as z from 'zod/mini';
import { type QuestionPack, questionPackSchema } from '../formats/questions.ts';
import type { Result } from '../formats/versioned.ts';
import type { StorageFault } from './connection.ts';
import type { Database } from './database.ts';

const VERSION = 1;

const labelSchema = z.object({ id: z.string(), title: z.string(), count: z.int() });
const labelRowSchema = z.object({ version: z.literal(VERSION), label: labelSchema });
const textRowSchema = z.object({ version: z.literal(VERSION), json: z.string() });

/** What a list of packs shows, without the cost of reading their questions. */
export type PackLabel = z.infer<typeof labelSchema>;

export interface StoredPack {
  id: string;
  pack: QuestionPack;
}

/** The quizzes that were imported on this device, which all of its players share. */
export interface QuestionPacks {
  list(): Promise<PackLabel[]>;
  /** Null if there is no such pack, or it cannot be read. */
  get(id: string): Promise<StoredPack | null>;
  /** `json` is the `QuestionPack` as text, since copying thousands of objects would stall the page. */
  put(label: PackLabel, json: string): Promise<Result<null, StorageFault>>;
  remove(id: string): Promise<Result<null, StorageFault>>;
}

const LABELS = 'label/';
const keysOf = (id: string): [label: string, text: string] => [`${LABELS}${id}/`, `text/${id}/`];

export function openQuestionPacks(database: Database): QuestionPacks {
  return {
    async list() {
      const rows = await database.read((tables) => tables.list('questionPacks', LABELS));
      const labels = rows.flatMap(([, row]) => labelRowSchema.safeParse(row).data?.label ?? []);
      return labels.sort((a, b) => a.title.localeCompare(b.title));
    },
    async get(id) {
      const row = await database.read((tables) => tables.get('questionPacks', keysOf(id)[1]));
      try {
        return { id, pack: questionPackSchema.parse(JSON.parse(textRowSchema.parse(row).json)) };
      } catch {
        return null;
      }
    },
    put: (label, json) =>
      database.write(async (tables) => {
        const error = database.barToBulk(tables);
        if (error) return { ok: false, error };
        const [labelKey, textKey] = keysOf(label.id);
        await tables.put('questionPacks', textKey, { version: VERSION, json });
        await tables.put('questionPacks', labelKey, { version: VERSION, label });
        return { ok: true, value: null };
      }),
    remove: (id) => database.erase(['questionPacks'], keysOf(id)),
  };
}
