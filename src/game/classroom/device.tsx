import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { openDeviceClasses } from '../../storage/classes.ts';
import { useSay, useServices } from '../ui/services.ts';
import { ClassList } from './class-list.tsx';
import { ClassPages } from './class-pages.tsx';
import { OpenClass, SaveClass } from './collect/class-file.tsx';
import { Collect } from './collect/collect.tsx';
import { IDLE_MINUTES, useIdle } from './idle.ts';
import { Frame } from './frame.tsx';
import { PinGate } from './pin/gate.tsx';
import { openLock } from './pin/lock.ts';
import { NewPin } from './pin/new-pin.tsx';
import { goTo, type Place } from './places.ts';
import { Button, Card, Notice } from './widgets/index.ts';

/** The classes on this device. They lock again as soon as this goes. */
export function DeviceShelf({ place }: { place: Place }): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const classes = useMemo(() => openDeviceClasses(store), []);
  const lock = useMemo(() => openLock(store.database), []);
  const [opened, setOpened] = useState<{ stoppedErasure: boolean } | null>(null);
  const [changingPin, setChangingPin] = useState(false);
  function shut(): void {
    setOpened(null);
    setChangingPin(false);
  }
  useIdle(opened !== null, { onIdle: shut });
  if (!opened) return <PinGate lock={lock} onOpened={setOpened} />;

  const keyholder = { who: say('class.device.who'), shut: say('class.device.lock'), onShut: shut };
  if (place.classId) {
    return (
      <ClassPages
        key={place.classId}
        shelf="device"
        classId={place.classId}
        place={place}
        source={classes}
        keyholder={keyholder}
        ownPage={{
          name: 'hand-ins',
          draw: (report, onChanged) => <Collect classes={classes} report={report} onChanged={onChanged} />,
        }}
        ownSettings={(report) => (
          <Card title={say('class.device.file')}>
            <p>{say('class.device.file-text')}</p>
            <SaveClass classes={classes} report={report} />
          </Card>
        )}
      />
    );
  }
  return (
    <Frame name="device" title={say('class.home.device')} keyholder={keyholder}>
      {opened.stoppedErasure && <Notice>{say('class.pin.erase-stopped')}</Notice>}
      <ClassList shelf="device" source={classes} />
      <div class="class-columns">
        <Card title={say('class.device.open')}>
          <p>{say('class.device.open-text')}</p>
          <OpenClass classes={classes} onOpened={(id) => goTo('device', id)} />
        </Card>
        <Card title={say('class.pin.label')}>
          <p>{say('class.device.locks', { minutes: IDLE_MINUTES })}</p>
          {changingPin ? (
            <NewPin lock={lock} replacing onDone={() => setChangingPin(false)} />
          ) : (
            <Button onPress={() => setChangingPin(true)}>{say('class.pin.change')}</Button>
          )}
        </Card>
      </div>
    </Frame>
  );
}
