import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { systemClock } from '../../../../engine/clock.ts';
import type { Drawing } from '../../../../formats/party/ink.ts';
import type { Sight } from '../../ai/sight.ts';
import type { Minds } from '../minds.ts';

const NOTHING: Sight = { words: [], right: false };
/** The rest between looks, which spares a slow device and leaves time to read what the robot says. */
const REST_MS = 350;

/** Looks at the newest drawing that it has been shown, one look at a time. */
class Looker {
  private waiting: Drawing | null = null;
  private busy = false;
  private closed = false;

  constructor(
    private readonly look: (drawing: Drawing) => Promise<Sight>,
    private readonly report: (looker: Looker, sight: Sight) => void,
  ) {}

  show(drawing: Drawing): void {
    this.waiting = drawing;
    if (!this.busy) void this.work();
  }

  close(): void {
    this.closed = true;
  }

  private async work(): Promise<void> {
    this.busy = true;
    while (this.waiting && !this.closed) {
      const drawing = this.waiting;
      this.waiting = null;
      const sight = await this.look(drawing);
      if (!this.closed) this.report(this, sight);
      await new Promise<void>((resolve) => systemClock.after(REST_MS, resolve));
    }
    this.busy = false;
  }
}

/** What the guesser sees as the player draws. It is never about another prompt, or a sheet since wiped. */
export function useSight(minds: Pick<Minds, 'look'>, drawing: Drawing, prompt: string | null): Sight {
  const blank = drawing.length === 0;
  const [seen, setSeen] = useState<{ looker: Looker; sight: Sight } | null>(null);
  const looker = useMemo(
    () =>
      new Looker(
        (latest) => minds.look(latest, prompt),
        (by, sight) => setSeen({ looker: by, sight }),
      ),
    [minds, prompt, blank],
  );
  useLayoutEffect(() => () => looker.close(), [looker]);
  useLayoutEffect(() => {
    if (!blank) looker.show(drawing);
  }, [looker, drawing]);
  return seen?.looker === looker ? seen.sight : NOTHING;
}
