import { readFileSync } from 'node:fs';
import { playerKey } from '../../../src/storage/tables.ts';
import { writeRow } from '../../driver/database.ts';
import { codeAfter } from '../../driver/hand-in.ts';
import { saveAt } from '../../driver/seed.ts';
import { WIDEST_NAME } from '../guide.ts';
import { type Leg, stop } from '../stop.ts';

const at = { level: 'jungle-pond', hero: { cents: 12_800 } };

const links: Leg = {
  name: 'hand-in links',
  stops: [
    stop('link-new', 'school/restore', (guide) => guide.tab.follow(`#/in/${codeAfter(30, { at })}`)),
    stop('link-cut', 'school/link-refused', (guide) =>
      guide.tab.follow(`#/in/${codeAfter(30).slice(0, -9)}`),
    ),
    stop('link-two-places', 'school/restore', async (guide) => {
      const { id } = await guide.player(WIDEST_NAME);
      await guide.store(saveAt());
      await guide.tab.follow(`#/in/${codeAfter(120, { id, at })}`);
    }),
    stop('hand-in', 'school/hand-in', async (guide) => {
      await guide.press('check');
      await guide.tab.waitFor('title');
      await guide.choose('title.class', 'my-class.hand-in');
    }),
    stop('hand-in-not-copied', 'school/hand-in', async (guide) => {
      await guide.tab.page.evaluate('document.execCommand = () => false');
      await guide.choose('hand-in.copy');
    }),
    stop('hand-in-gone', 'school/hand-in-gone', async (guide) => {
      await guide.choose('hand-in.done');
      await writeRow(guide.tab.page, 'players', playerKey((await guide.player()).id), undefined);
      await guide.choose('my-class.hand-in');
    }),
    stop('link-on-teachers-device', 'school/file-link', async (guide) => {
      const kept = JSON.parse(readFileSync('tests/fixtures/classes/v1.json', 'utf8')) as { id: string };
      await writeRow(guide.tab.page, 'classes', `class/${kept.id}/`, kept);
      await guide.tab.follow(`#/in/${codeAfter(30, { at })}`);
    }),
    stop('link-filed', 'school/file-link .key:only-child', (guide) => guide.press('check')),
  ],
};

export const HANDIN_LEGS = [links];
