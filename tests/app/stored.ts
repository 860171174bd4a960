import type { Answer } from '../../src/formats/answer.ts';
import type { QuestSave } from '../../src/formats/quest-save.ts';
import { readRows } from '../../tools/driver/database.ts';
import type { Tab } from '../../tools/driver/tab.ts';

/** The log of answers, oldest first. */
export async function storedAnswers(tab: Tab) {
  const rows = Object.values(await readRows<{ answer: Answer }>(tab.page, 'answers'));
  return rows.map(({ answer }) => answer).sort((a, b) => a.time - b.time);
}

export async function storedResponses(tab: Tab) {
  return (await storedAnswers(tab)).map(({ response }) => response);
}

export function storedSaves(tab: Tab) {
  return readRows<{ save: QuestSave | null; resume: QuestSave | null }>(tab.page, 'saves');
}

export async function storedPacks(tab: Tab, path = '/') {
  return Object.keys(await readRows(tab.page, 'packs', `fortune-hunter-packs:${path}`));
}
