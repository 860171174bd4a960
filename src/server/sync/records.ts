import type { Report } from '../../formats/class/report.ts';
import { recordOf, reportOf } from '../../game/learning/class/record.ts';
import type { Context } from '../context.ts';
import { type Added, parseAnswer } from './answers.ts';

export interface Records {
  reportOn(pupil: string): Promise<Report>;
  keepUp(pupil: string, added: Added): Promise<void>;
  finish(): Promise<void>;
}

export function keepRecords({ database }: Context): Records {
  return {
    async reportOn(player) {
      const rows = await database.queries
        .selectFrom('answers')
        .select('answer')
        .where('account', '=', player)
        .execute();
      return reportOf(recordOf(rows.map((row) => ({ ...parseAnswer(row), player }))));
    },
    keepUp: async () => undefined,
    finish: async () => undefined,
  };
}
