import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Fetched } from '../ui/fetched.tsx';
import type { GameProps } from '../ui/play/hosted.ts';
import { useShell } from './shell.ts';

/** Each is fetched when it is first entered, and has the address `#/NAME`. */
const GAMES = {
  quest: async () => (await import('../quest/view/quest.tsx')).Quest,
  practice: async () => (await import('../quest/view/practice/practice.tsx')).Practice,
  maze: async () => (await import('../maze/view/maze.tsx')).Maze,
  quiz: async () => (await import('../quiz/view/quiz.tsx')).Quiz,
};

export type Game = keyof typeof GAMES;

export const isGame = (name: string): name is Game => Object.keys(GAMES).includes(name);

export function Door({ game, ...props }: GameProps & { game: Game }): JSX.Element {
  const { installer } = useShell();
  useEffect(() => installer.protectSaves(), []);
  return (
    <Fetched load={GAMES[game]} onBack={props.onExit}>
      {(Entered) => <Entered {...props} />}
    </Fetched>
  );
}
