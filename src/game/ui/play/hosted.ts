import type { ComponentType } from 'preact';
import type { Player } from '../../../formats/player.ts';

/** What the shell gives to whatever is played. */
export interface Hosted {
  player: Player;
  /** The shell's options, which the menus open. */
  Options: ComponentType<{ onBack: () => void }>;
  /** Called with true while the game draws its own world. */
  onPlaying: (playing: boolean) => void;
  onExit: () => void;
}

export interface GameProps extends Hosted {
  /** What the address names after the game, such as a dungeon to open at once. */
  part: string | null;
  /** Closes the whole app. */
  onClose: () => void;
}
