import type { Update } from '../../../../engine/driver.ts';
import { RulesSession } from '../../../ui/play/rules-session.ts';
import type { Party } from '../../rules/party.ts';
import type { Setup } from '../../rules/types.ts';

/** The party's rules in their worker. It is never paused from here, so its clock runs in a hidden tab too. */
export class RulesWorker extends RulesSession<Party> {
  private report: (update: Update<Party>) => void = () => undefined;

  constructor() {
    super(new Worker(new URL('../../../../workers/party.ts', import.meta.url)));
  }

  open(setup: Setup, report: (update: Update<Party>) => void): Promise<void> {
    this.report = report;
    return this.start(setup);
  }

  protected receive(update: Update<Party>): void {
    this.report(update);
  }
}
