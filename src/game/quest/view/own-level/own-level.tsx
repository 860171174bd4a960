import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type LevelReading, readLevel } from '../../../../formats/level-file/read.ts';
import type { Level } from '../../../../formats/level.ts';
import type { OwnLevelSave } from '../../../../formats/own-level-save.ts';
import type { QuestSave } from '../../../../formats/quest-save.ts';
import type { Saves } from '../../../../storage/saves.ts';
import type { Message } from '../../../../text/message.ts';
import { SKILLS } from '../../../maths/skills.ts';
import { type Choice, Dialog } from '../../../ui/dialog.tsx';
import { usePicker } from '../../../ui/picker.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { contentOfLevel } from '../../rules/content.ts';
import type { Assets } from '../assets.ts';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { Sitting } from '../screens/sitting.tsx';
import { ownLevelName } from './name.ts';
import { saveOf, slotsFor, textOf } from './open.ts';
import './own-level.css';

interface Chosen {
  text: string;
  level: Level;
  checkpoint: QuestSave | null;
}

interface DeskProps {
  assets: Assets;
  saves: Saves<OwnLevelSave>;
  onPlay: (chosen: Chosen) => void;
  onBack: () => void;
}

type Opened = { text: string; reading: LevelReading } | { refusal: Message };

/** Where a level is opened and checked, and the last one is taken up again. */
function Desk({ assets, saves, onPlay, onBack }: DeskProps): JSX.Element {
  const services = useServices();
  const say = useSay();
  const read = (text: string): Opened => ({
    text,
    reading: readLevel(text, { ...assets.content, themes: assets.themes, skills: SKILLS }),
  });
  const loading = useLoaded(async () => {
    const [found] = await Promise.all([saves.load(), services.phrasebook.load('level-check-text')]);
    return { found, kept: found.kind === 'found' ? read(found.checkpoint.text) : null };
  });
  const [fresh, setFresh] = useState<Opened | null>(null);
  const [openings, setOpenings] = useState(0);
  const picker = usePicker((file) => {
    void textOf(file).then((text) => {
      setFresh(text.ok ? read(text.value) : { refusal: text.error });
      setOpenings((count) => count + 1);
    });
  });
  if (!loading.value) return <Waiting loading={loading} onBack={onBack} />;

  const { found, kept } = loading.value;
  const opened = fresh ?? kept;
  const back = fresh ? (): void => setFresh(null) : onBack;
  const ways: Choice[] = [
    { label: say('own.open'), onPress: picker.open },
    { label: say('back'), onPress: back },
  ];
  const page = { class: 'wide own-level', step: `${openings} ${!fresh}`, onBack: back };
  const picture = <Sprite art={assets.art} layers={['story/map']} />;

  if (!opened) {
    const trouble = found.kind === 'damaged' || found.kind === 'newer';
    return (
      <Dialog {...page} name="quest/own-level" title={say('quest.own-level')} choices={ways}>
        <div class="drop-here">
          {picture}
          <p class="words">{say(trouble ? `own.${found.kind}` : 'own.invite')}</p>
        </div>
        {picker.field}
      </Dialog>
    );
  }
  if ('refusal' in opened || !opened.reading.level) {
    const problems = 'refusal' in opened ? [] : opened.reading.problems;
    const text = 'refusal' in opened ? say(opened.refusal) : say('own.problems', { count: problems.length });
    return (
      <Dialog {...page} name="quest/own-level-problems" title={say('own.refused')} text={text} choices={ways}>
        {problems.length > 0 && (
          <ul class="card faults" tabIndex={0}>
            {problems.map(({ line, message }, i) => (
              <li key={i}>
                <b>{say('own.line', { line: String(line) })}</b>
                <span>{say(message)}</span>
              </li>
            ))}
          </ul>
        )}
        {picker.field}
      </Dialog>
    );
  }

  const { text } = opened;
  const { level, rooms } = opened.reading;
  const saved = found.kind === 'found' ? found.checkpoint : null;
  const underWay = saved?.checkpoint?.finishedLevels.length === 0 ? saved.checkpoint : null;
  const checkpoint = saved?.text === text ? underWay : null;
  const begin = (): void =>
    void saves.save(saveOf(text, null)).then(() => onPlay({ text, level, checkpoint: null }));
  const choices = [
    ...(checkpoint
      ? [{ label: say('quest.continue'), onPress: () => onPlay({ text, level, checkpoint }) }]
      : []),
    { label: say(checkpoint ? 'own.again' : 'own.play'), onPress: begin },
    ...ways,
  ];
  const enemies = Object.values(level.rooms).flatMap((room) => room.enemies).length;
  return (
    <Dialog {...page} name="quest/own-level-ready" title={say(ownLevelName(level))} choices={choices}>
      <div class="drop-here">
        {picture}
        <p class="words">{say('own.ready', { rooms, enemies })}</p>
        {underWay && !checkpoint && <p class="words gold">{say('own.replaces')}</p>}
      </div>
      {picker.field}
    </Dialog>
  );
}

/** A level from a file, played by a fresh hero. It has a save of its own, and never opens the quest's. */
export function OwnLevel(props: Hosted & { assets: Assets }): JSX.Element {
  const { assets, player, onExit } = props;
  const { store } = useServices();
  const saves = useMemo(() => store.saves(player.id, 'own'), []);
  const [chosen, choose] = useState<Chosen | null>(null);
  if (!chosen) return <Desk assets={assets} saves={saves} onPlay={choose} onBack={onExit} />;
  return (
    <Sitting
      {...props}
      assets={{ ...assets, content: contentOfLevel(assets.content, chosen.level) }}
      saves={slotsFor(saves, chosen.text)}
      opening={{ save: chosen.checkpoint }}
      onExit={() => choose(null)}
    />
  );
}
