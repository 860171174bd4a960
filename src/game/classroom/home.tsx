import type { JSX } from 'preact';
import { isFromOurServer } from '../ui/served.ts';
import { useSay, useServices } from '../ui/services.ts';
import { useLoaded } from '../ui/use-loaded.ts';
import { Frame } from './frame.tsx';
import { openLock } from './pin/lock.ts';
import { linkTo, type Shelf } from './places.ts';
import type { Visit } from './server/visit.ts';

interface WayProps {
  shelf: Shelf;
  text: string;
  action: string;
  tag?: string | false;
  /** The one that a pad or Enter opens. */
  usual: boolean;
}

function Way({ shelf, text, action, tag, usual }: WayProps): JSX.Element {
  const say = useSay();
  return (
    <section class={`class-card class-way is-${shelf}`}>
      <h2>{say(`class.home.${shelf}`)}</h2>
      <p>{text}</p>
      {tag && (
        <p>
          <span class="class-tag">{tag}</span>
        </p>
      )}
      <a
        class={`class-button ${usual ? 'is-main' : ''}`}
        href={linkTo(shelf)}
        data-default={usual || undefined}
      >
        {action}
      </a>
    </section>
  );
}

export function Home({ visit: { server, teacher } }: { visit: Visit }): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const lock = useLoaded(() => openLock(store.database).state()).value;
  const hasClasses = lock !== null && lock.kind !== 'none';
  const usual: Shelf = teacher ? 'server' : hasClasses ? 'device' : 'sample';
  const hasServer = Boolean(server) || isFromOurServer();
  const best = say('class.home.best');
  return (
    <Frame name="home" step={usual} title={say('class.home.title')}>
      <p class="class-lead">{say('class.home.lead')}</p>
      <div class="class-columns class-ways">
        <Way
          shelf="sample"
          text={say('class.home.sample-text')}
          tag={say('class.simulated')}
          action={say('class.home.sample-go')}
          usual={usual === 'sample'}
        />
        <Way
          shelf="device"
          text={say('class.home.device-text')}
          tag={!hasServer && best}
          action={say(hasClasses ? 'class.home.device-open' : 'class.home.device-go')}
          usual={usual === 'device'}
        />
        <Way
          shelf="server"
          text={say(hasServer ? 'class.home.server-text' : 'class.home.server-absent')}
          tag={hasServer && best}
          action={say(
            teacher
              ? 'class.home.server-open'
              : hasServer
                ? 'class.home.server-go'
                : 'class.home.server-name',
          )}
          usual={usual === 'server'}
        />
      </div>
      <h2>{say('class.home.steps')}</h2>
      <ol class="class-list">
        <li>{say('class.home.step-class')}</li>
        <li>{say('class.home.step-assign')}</li>
        <li>{say('class.home.step-read')}</li>
      </ol>
      <p class="class-quiet">{say('class.home.privacy')}</p>
    </Frame>
  );
}
