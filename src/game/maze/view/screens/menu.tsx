import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAZE_SEEDS, type MazeSave } from '../../../../formats/maze-save.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import { freshSeed } from '../../../ui/play/rules-session.ts';
import { today } from '../../../ui/play/today.ts';
import { useSay } from '../../../ui/services.ts';
import { Sprite } from '../../../ui/sprite.tsx';
import { dailySeed } from '../../rules/code.ts';
import { withChosenRun, withNewRun } from '../../rules/record.ts';
import type { Assets } from '../assets.ts';
import { timeOf } from '../narration.ts';
import { CodeEntry } from './code-entry.tsx';

interface Props {
  assets: Assets;
  save: MazeSave;
  /** Plays the save's run, or shows it if it has ended. */
  onOpen: (save: MazeSave) => void;
  onBack: () => void;
}

export function withRandomRun(save: MazeSave): MazeSave {
  return withNewRun(save, freshSeed() % MAZE_SEEDS, null);
}

const RULES = [
  { sprite: 'maze-key', clip: 'idle', words: 'maze.rule.key', scale: 1 },
  { sprite: 'maze-chest', clip: 'awake', words: 'maze.rule.twice', scale: 0.5 },
  { sprite: 'exit', clip: 'idle', words: 'maze.rule.exit', scale: 0.5 },
];

export function Menu({ assets, save, onOpen, onBack }: Props): JSX.Element {
  const say = useSay();
  const [typing, setTyping] = useState(false);
  const [replacement, setReplacement] = useState<MazeSave | null>(null);
  const { run, best, daily } = save;
  const day = today();
  const underWay = run !== null && run.ending === null;
  const begin = underWay ? setReplacement : onOpen;
  const beginWith = (seed: number): void => begin(withChosenRun(save, seed, day));

  if (replacement && run) {
    const keep = (): void => setReplacement(null);
    const choices = [
      { label: say('maze.replace.no'), onPress: keep },
      { label: say('maze.replace.yes'), onPress: () => onOpen(replacement) },
    ];
    const text = say('maze.replace.text', { level: run.level });
    return (
      <Dialog
        name="maze/replace"
        title={say('maze.replace.title')}
        text={text}
        choices={choices}
        onBack={keep}
      />
    );
  }
  if (typing) return <CodeEntry onSeed={beginWith} onBack={() => setTyping(false)} />;

  const records = [
    best && say('maze.best', { level: best.level, time: timeOf(best.ticks) }),
    daily?.day === day && say('maze.best-today', { level: daily.level, time: timeOf(daily.ticks) }),
  ];
  return (
    <Page name="maze/menu" class="wide maze-menu" title={say('title.maze')} onBack={onBack}>
      <ul class="maze-rules">
        {RULES.map(({ sprite, clip, words, scale }) => (
          <li key={words}>
            <span>
              <Sprite art={assets.art} layers={[sprite]} clip={clip} scale={scale} />
            </span>
            {say(words)}
          </li>
        ))}
      </ul>
      <div class="tiles">
        {underWay && (
          <Button first class="green" onPress={() => onOpen(save)}>
            {say('maze.continue', { level: run.level })}
          </Button>
        )}
        <Button first={!underWay} class={underWay ? '' : 'green'} onPress={() => begin(withRandomRun(save))}>
          {say('maze.new')}
        </Button>
        <Button class="blue" onPress={() => beginWith(dailySeed(day))}>
          {say('maze.daily')}
        </Button>
        <Button class="blue" onPress={() => setTyping(true)}>
          {say('maze.enter-code')}
        </Button>
        {run?.ending && <Button onPress={() => onOpen(save)}>{say('maze.last-run')}</Button>}
        <Button effect="back" onPress={onBack}>
          {say('back')}
        </Button>
      </div>
      {(best || daily) && (
        <p class="maze-records">{records.map((record) => record && <span key={record}>{record}</span>)}</p>
      )}
    </Page>
  );
}
