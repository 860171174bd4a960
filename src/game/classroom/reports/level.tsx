import type { JSX } from 'preact';
import {
  bandOf,
  BANDS,
  ENOUGH_ANSWERS,
  ENOUGH_OVERALL,
  type Evidence,
  type Spread,
} from '../../learning/class/levels.ts';
import { useSay } from '../../ui/services.ts';
import { evidenceWords } from './words.ts';

/** A level as a number on its band's colour, or a mark for too few answers or none. */
export function Level(evidence: Evidence): JSX.Element {
  const { level, tries } = evidence;
  const say = useSay();
  if (level !== null) {
    return (
      <span class={`report-level is-${bandOf(level)}`}>
        {say(evidenceWords(evidence))}
        <span class="for-reader"> {say(`report.band.${bandOf(level)}`)}</span>
      </span>
    );
  }
  const lack = tries > 0 ? 'few' : 'none';
  return (
    <span class={`report-level is-${lack}`}>
      <span aria-hidden="true">{say(`report.${lack}.mark`)}</span>
      <span class="for-reader">{say(`report.${lack}`)}</span>
    </span>
  );
}

export function Median({ spread }: { spread: Spread }): JSX.Element {
  return <Level level={spread.middle?.median ?? null} tries={spread.begun} right={0} />;
}

export function LevelMeaning(): JSX.Element {
  return <p class="class-quiet">{useSay()('report.level.meaning')}</p>;
}

export function LevelKey(): JSX.Element {
  const say = useSay();
  return (
    <div class="report-key">
      <ul>
        {BANDS.map((band) => (
          <li>
            <span class={`report-level is-${band}`}>{say(`report.band.${band}.range`)}</span>{' '}
            {say(`report.band.${band}`)}
          </li>
        ))}
        <li>
          <span class="report-level is-few">{say('report.few.mark')}</span>{' '}
          {say('report.few.key', { count: ENOUGH_ANSWERS, overall: ENOUGH_OVERALL })}
        </li>
      </ul>
    </div>
  );
}

/** A class's pupils by band, each part with its count written in it. */
export function BandBar({ spread }: { spread: Spread }): JSX.Element {
  const { bands } = spread;
  return (
    <span class="report-bar" role="img" aria-label={useSay()('report.bands', bands)}>
      {BANDS.filter((band) => bands[band] > 0).map((band) => (
        <span class={`is-${band}`} style={{ flexGrow: bands[band] }}>
          {bands[band]}
        </span>
      ))}
    </span>
  );
}
