import type { JSX } from 'preact';
import { CLASSES } from '../../../formats/api/classes.ts';
import { useSay } from '../../ui/services.ts';
import { ClassList } from '../class-list.tsx';
import { ClassPages } from '../class-pages.tsx';
import { Frame } from '../frame.tsx';
import type { Place } from '../places.ts';
import { ChangePassword, Invite } from './account.tsx';
import { SignInCards } from './cards.tsx';
import { Entrance } from './entrance.tsx';
import { ServerSettings } from './settings.tsx';
import { serverSource, withoutReply } from './source.ts';
import type { Visit } from './visit.ts';

/** Often enough to see who is stuck while she still is. */
const REFRESH_MS = 10_000;

export function ServerShelf({ place, visit }: { place: Place; visit: Visit }): JSX.Element {
  const say = useSay();
  const { server, teacher, ask } = visit;
  if (!server || !teacher) return <Entrance visit={visit} />;
  const source = serverSource(ask);
  const keyholder = { who: teacher.username, shut: say('class.server.sign-out'), onShut: visit.signOut };
  const { classId } = place;
  if (classId) {
    return (
      <ClassPages
        key={classId}
        shelf="server"
        classId={classId}
        place={place}
        source={source}
        keyholder={keyholder}
        refreshMs={REFRESH_MS}
        putPack={(pack_id, body) =>
          withoutReply(ask(CLASSES.putPack, { params: { class_id: classId, pack_id }, body }))
        }
        ownPage={{
          name: 'cards',
          draw: () => <SignInCards ask={ask} origin={server.origin} classId={classId} />,
        }}
        ownSettings={() => <ServerSettings ask={ask} classId={classId} />}
      />
    );
  }
  return (
    <Frame name="server" title={say('class.home.server')} keyholder={keyholder}>
      <ClassList shelf="server" source={source} />
      <div class="class-columns">
        <Invite visit={visit} />
        <ChangePassword visit={visit} />
      </div>
    </Frame>
  );
}
