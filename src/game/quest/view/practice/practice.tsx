import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { practiceContent } from '../../rules/practice-room.ts';
import { type Assets, loadAssets } from '../assets.ts';
import type { GameProps } from '../../../ui/play/hosted.ts';
import { Shelves, Subjects } from './lists.tsx';
import './practice.css';
import { Rounds } from './rounds.tsx';
import { suggestion } from './standing.ts';
import { frameworkShelves, type Shelf, skillsOn, type Subject, topicShelves } from './subjects.ts';
import { type Errand, TreasureMap } from './treasure-map.tsx';
import { WorksheetMaker } from './worksheet.tsx';

/** The choices that led from the map to the present screen. */
interface Path {
  errand?: Errand | undefined;
  shelf?: Shelf | undefined;
  subject?: Subject | undefined;
  /** The choice that was just gone back from, which keeps the focus. */
  from?: string | undefined;
}

function stepBack({ errand, shelf, subject }: Path): Path {
  if (subject) return { errand, shelf, from: subject.id };
  return shelf ? { errand, from: shelf.id } : { from: errand };
}

/** Third grade's standards are for a teacher's eyes, since a child is never shown a grade level. */
function shelvesFor(errand: Errand): Shelf[] {
  if (errand === 'worksheets') return [...topicShelves(), ...frameworkShelves()];
  return frameworkShelves().filter(({ id }) => id !== 'common-core-3');
}

interface ChoosingProps extends GameProps {
  assets: Assets;
  path: Path;
  go: (path: Path) => void;
}

/** Everything but the fight. It reads the child's record afresh each time that it appears. */
function Choosing({ assets, player, path, go, onExit }: ChoosingProps): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const loading = useLoaded(() => store.summary(player.id));
  const summary = loading.value;
  if (!summary) return <Waiting loading={loading} onBack={onExit} />;

  const { errand, shelf, subject, from } = path;
  const back = (): void => go(stepBack(path));
  if (subject) return <WorksheetMaker subject={subject} onBack={back} />;
  if (shelf) {
    return (
      <Subjects
        shelf={shelf}
        summary={errand === 'worksheets' ? null : summary}
        first={errand ? from : suggestion(summary, skillsOn(shelf))?.id}
        onChoose={(chosen) => go({ errand, shelf, subject: chosen })}
        onBack={back}
      />
    );
  }
  if (errand) {
    return (
      <Shelves
        title={say(`practice.${errand}`)}
        text={say(`practice.${errand}.text`)}
        shelves={shelvesFor(errand)}
        first={from}
        onChoose={(chosen) => go({ errand, shelf: chosen })}
        onBack={back}
      />
    );
  }
  return (
    <TreasureMap
      art={assets.art}
      look={player.look}
      summary={summary}
      from={from}
      onTopic={(topic) => go({ shelf: topic })}
      onErrand={(chosen) => go({ errand: chosen })}
      onBack={onExit}
    />
  );
}

/** Practice, from the child's map to a fight or a worksheet. It never opens the quest's saves. */
export function Practice(props: GameProps): JSX.Element {
  const services = useServices();
  const [path, go] = useState<Path>({});
  const loading = useLoaded(async () => {
    const assets = await loadAssets(services);
    return {
      ...assets,
      content: practiceContent({ creatures: assets.content.creatures, themes: assets.themes }),
    };
  });
  const assets = loading.value;
  if (!assets) return <Waiting loading={loading} onBack={props.onExit} />;

  const work = props.errand?.work;
  if (work?.kind === 'standards') {
    const assigned = frameworkShelves().flatMap(({ subjects }) =>
      subjects.filter(({ id }) => work.standards.includes(id)),
    );
    return <Rounds {...props} assets={assets} subjects={assigned} />;
  }
  const { errand, subject } = path;
  if (!subject || errand === 'worksheets') return <Choosing {...props} assets={assets} path={path} go={go} />;
  return <Rounds {...props} assets={assets} subjects={[subject]} onPickAnother={() => go(stepBack(path))} />;
}
