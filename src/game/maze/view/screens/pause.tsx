import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MazeRun } from '../../../../formats/maze-save.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { useSay } from '../../../ui/services.ts';
import { codeOf } from '../../rules/code.ts';
import { timeOf } from '../narration.ts';

interface Props extends Pick<Hosted, 'Options'> {
  run: MazeRun;
  onResume: () => void;
  onLeave: () => void;
  onStop: () => void;
}

export function Pause({ run, Options, onResume, onLeave, onStop }: Props): JSX.Element {
  const say = useSay();
  const [part, setPart] = useState<'menu' | 'options' | 'stop'>('menu');
  const toMenu = (): void => setPart('menu');
  if (part === 'options') return <Options onBack={toMenu} />;
  if (part === 'stop') {
    const choices = [
      { label: say('maze.stop.no'), onPress: toMenu },
      { label: say('maze.stop.yes'), onPress: onStop },
    ];
    return (
      <Dialog
        name="maze/stop"
        title={say('maze.stop.title')}
        text={say('maze.stop.text')}
        choices={choices}
        onBack={toMenu}
      />
    );
  }
  const choices = [
    { label: say('maze.pause.resume'), onPress: onResume },
    { label: say('options.title'), onPress: () => setPart('options') },
    { label: say('maze.pause.leave'), onPress: onLeave },
    { label: say('maze.pause.stop'), onPress: () => setPart('stop') },
  ];
  return (
    <Dialog
      name="maze/pause"
      title={say('maze.pause.title')}
      text={say('maze.pause.text', { level: run.level, time: timeOf(run.ticks), code: codeOf(run.seed) })}
      choices={choices}
      onBack={onResume}
      closesOn="pause"
    />
  );
}
