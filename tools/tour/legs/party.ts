import { type Leg, stop } from '../stop.ts';
import { HOST_LEGS } from './party-host.ts';
import { PHONE_LEGS } from './party-phone.ts';
import { TABLE_LEGS } from './party-table.ts';

const menu: Leg = {
  name: 'the party’s menu',
  stops: [
    stop('party-menu', 'party/menu .plate', (guide) => guide.choose('title.party')),
    stop('party-menu-served', 'party/menu .key.green', async ({ tab }) => {
      await tab.page.evaluate(() => {
        document.head.append(
          Object.assign(document.createElement('meta'), { name: 'fortune-hunter-server' }),
        );
      });
      await tab.follow('#/party');
    }),
  ],
};

export const PARTY_LEGS = [menu, ...TABLE_LEGS, ...HOST_LEGS, ...PHONE_LEGS];
