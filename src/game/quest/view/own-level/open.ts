import { levelMessage, MAX_BYTES } from '../../../../formats/level-file/problems.ts';
import { OWN_LEVEL_SAVE_VERSION, type OwnLevelSave } from '../../../../formats/own-level-save.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Result } from '../../../../formats/versioned.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { Message } from '../../../../text/message.ts';
import type { SaveSlots } from '../../../ui/play/keeper.ts';

/** A file that is too big is refused by its size, with none of it read. */
export async function textOf(file: Pick<Blob, 'size' | 'arrayBuffer'>): Promise<Result<string, Message>> {
  if (file.size > MAX_BYTES) return { ok: false, error: levelMessage('too-big') };
  // The decoder is large, and most players never open a file.
  const loaded = await Promise.all([file.arrayBuffer(), import('../../../../formats/decode.ts')]).catch(
    () => null,
  );
  if (!loaded) return { ok: false, error: { key: 'own.unreadable-file' } };
  const [bytes, { decodeText }] = loaded;
  const text = decodeText(new Uint8Array(bytes));
  return text === null ? { ok: false, error: { key: 'own.not-text' } } : { ok: true, value: text };
}

export function saveOf(text: string, checkpoint: QuestSave | null): OwnLevelSave {
  return { version: OWN_LEVEL_SAVE_VERSION, text, checkpoint };
}

/** Stores each checkpoint of a sitting together with its level's text. */
export function slotsFor(saves: Saves<OwnLevelSave>, text: string): SaveSlots<QuestSave> {
  return {
    ...saves,
    save: (checkpoint) => saves.save(saveOf(text, checkpoint)),
    autosave: (checkpoint) => saves.autosave(saveOf(text, checkpoint)),
  };
}
