import type { ComponentType } from 'preact';
import type { Work } from '../../../formats/class/assignment.ts';
import type { Player } from '../../../formats/player.ts';

/**
 * An assignment in play. The shell counts the answers that reach the store, marks them as the assignment's,
 * and shows the progress and the summary. The game opens the work at once, without its own menus.
 */
export interface Errand {
  work: Work;
  /** False if no answer may be timed, whatever the player's own settings say. */
  timers: boolean;
  /** How many answers it still needs. */
  left: number;
  /** True once enough answers are stored. */
  done: boolean;
  /** The game calls this once it is `done`, the last answer's feedback is over and its save is written. */
  onFinished: () => void;
}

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
  /** Leads to signing in on a server, and then back to the game. Absent in an assignment. */
  onJoin?: () => void;
  /** Absent in free play. */
  errand?: Errand;
}
