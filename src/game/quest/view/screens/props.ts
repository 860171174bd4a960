import type { Session, Shown } from '../session.ts';

export type Overlay = 'pause' | 'stats' | 'bag';

/** What every screen of play is given. */
export interface PlayProps {
  session: Session;
  shown: Shown;
  /** Opens a screen over play, or with null closes it. */
  open: (overlay: Overlay | null) => void;
  onExit: () => void;
}
