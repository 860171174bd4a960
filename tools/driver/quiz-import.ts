import type { Tab } from './tab.ts';

/** Goes to the list of imported quizzes. The device must have a player. */
export async function openPacks(tab: Tab): Promise<void> {
  await tab.visit('#/quiz');
  await tab.choose('quiz.packs');
  await tab.waitFor('quiz/packs');
}

/** Gives the list of quizzes a file, as the browser's chooser would. */
export function pickFile(tab: Tab, name: string, content: string | Uint8Array): Promise<void> {
  const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
  return tab.page.locator('main input[type="file"]').setInputFiles(file);
}
