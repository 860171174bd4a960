import * as z from 'zod/mini';
import { type Drawing, drawingSchema } from '../../../../formats/party/ink.ts';
import { settingsSchema } from '../../rules/state.ts';

const VERSION = 1;
const PARTY_KEY = 'fortune-hunter-party';
/** Each sheet has an entry of its own, so that one new line does not write the whole gallery again. */
const SHEET_PREFIX = `${PARTY_KEY}/`;

const keptSchema = z.object({
  version: z.literal(VERSION),
  code: z.string(),
  token: z.string(),
  settings: settingsSchema,
  snapshot: z.unknown(),
});

export type KeptParty = Omit<z.infer<typeof keptSchema>, 'version'>;

/** Runs some work on storage, which a browser may forbid or find full. Null means that it failed. */
function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** What the main screen needs in order to go on after a reload. A party goes on without it, too. */
export class Kept {
  /** Even naming `sessionStorage` throws where it is forbidden, so it is reached through a function. */
  constructor(private readonly storage: () => Storage = () => sessionStorage) {}

  party(): KeptParty | null {
    return this.read(PARTY_KEY, keptSchema);
  }

  sheets(): Map<string, Drawing> {
    const sheets = new Map<string, Drawing>();
    for (const key of this.sheetKeys()) {
      const drawing = this.read(key, drawingSchema);
      if (drawing) sheets.set(key.slice(SHEET_PREFIX.length), drawing);
    }
    return sheets;
  }

  /** The scores matter more than the pictures, which give way if there is no room for both. */
  keepParty(party: KeptParty): void {
    const spare = this.sheetKeys();
    while (!this.write(PARTY_KEY, { version: VERSION, ...party })) {
      const key = spare.pop();
      if (key === undefined) return;
      this.remove(key);
    }
  }

  keepSheet(key: string, drawing: Drawing): void {
    if (drawing.length === 0 || !this.write(SHEET_PREFIX + key, drawing)) this.remove(SHEET_PREFIX + key);
  }

  forget(): void {
    for (const key of [PARTY_KEY, ...this.sheetKeys()]) this.remove(key);
  }

  private sheetKeys(): string[] {
    const keys = attempt(() => {
      const storage = this.storage();
      return Array.from({ length: storage.length }, (_, i) => storage.key(i) ?? '');
    });
    return (keys ?? []).filter((key) => key.startsWith(SHEET_PREFIX));
  }

  private read<T>(key: string, schema: z.ZodMiniType<T>): T | null {
    return attempt(() => schema.parse(JSON.parse(this.storage().getItem(key) ?? '')));
  }

  private write(key: string, value: unknown): boolean {
    return attempt(() => this.storage().setItem(key, JSON.stringify(value))) !== null;
  }

  private remove(key: string): void {
    attempt(() => this.storage().removeItem(key));
  }
}

/** Whether this tab was the main screen of a party that has not ended. */
export function isHosting(): boolean {
  return new Kept().party() !== null;
}
