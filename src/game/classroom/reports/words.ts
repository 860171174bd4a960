import type { Tally } from '../../../formats/class/report.ts';
import type { Message } from '../../../text/message.ts';
import { DAY_MS } from '../../learning/class/clocks.ts';
import { HIGHEST_LEVEL, LOWEST_LEVEL, mayBeHigher, type Evidence } from '../../learning/class/levels.ts';
import type { Strand } from '../../learning/class/strands.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export function levelWords(level: number): Message {
  if (level >= HIGHEST_LEVEL) return { key: 'report.level.highest', params: { level } };
  if (level <= LOWEST_LEVEL) return { key: 'report.level.lowest', params: { level } };
  const tenths = Math.round(level * 10);
  return { key: 'report.level', params: { grade: Math.floor(tenths / 10), tenth: tenths % 10 } };
}

export function evidenceWords(evidence: Evidence): Message {
  if (evidence.level === null) return { key: 'report.pupil.unplaced' };
  const level = levelWords(evidence.level);
  return mayBeHigher(evidence) ? { key: 'report.level.highest', params: { level } } : level;
}

export function tallyWords({ tries, right }: Tally): Message {
  return { key: 'report.right-of', params: { right, tries } };
}

export function strandWords({ standard, title }: Strand): Message {
  return standard === null ? title : { key: 'report.standard', params: { standard, title } };
}

export function agoWords(time: number | null, now: number): Message {
  if (time === null) return { key: 'report.ago.never' };
  const ago = Math.max(0, now - time);
  if (ago < HOUR_MS) return { key: 'report.ago.minutes', params: { count: Math.floor(ago / MINUTE_MS) } };
  if (ago < DAY_MS) return { key: 'report.ago.hours', params: { count: Math.floor(ago / HOUR_MS) } };
  return { key: 'report.ago.days', params: { count: Math.floor(ago / DAY_MS) } };
}

/** A day is already the pupil's own date, so no time zone may move it. */
export function dayWords(day: number | null, locale: string): Message {
  if (day === null) return { key: 'report.no-date' };
  const style = { month: 'short', day: 'numeric', timeZone: 'UTC' } as const;
  return { key: 'report.date', params: { date: new Date(day * DAY_MS).toLocaleDateString(locale, style) } };
}
