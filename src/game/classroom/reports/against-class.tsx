import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Pupil } from '../../../formats/class/class.ts';
import { evidenceIn, HIGHEST_LEVEL, LOWEST_LEVEL, type Spread } from '../../learning/class/levels.ts';
import { gridOf, type Scheme } from '../../learning/class/strands.ts';
import { useSay } from '../../ui/services.ts';
import { Card, Table } from '../widgets/index.ts';
import { Level, LevelKey, LevelMeaning, Median } from './level.tsx';
import { Heads, SchemePicker } from './parts.tsx';
import { levelWords, strandWords, tallyWords } from './words.ts';

const along = (span: number): string => `${(100 * span) / (HIGHEST_LEVEL - LOWEST_LEVEL)}%`;

function Range({ level, spread }: { level: number | null; spread: Spread }): JSX.Element | null {
  const say = useSay();
  if (!spread.middle) return null;
  const { low, median, high } = spread.middle;
  const label = say('report.against.range', { low: levelWords(low), high: levelWords(high) });
  return (
    <span class="report-range" role="img" aria-label={label} title={label}>
      <span class="is-middle" style={{ left: along(low - LOWEST_LEVEL), width: along(high - low) }} />
      <span class="is-median" style={{ left: along(median - LOWEST_LEVEL) }} />
      {level !== null && <span class="is-pupil" style={{ left: along(level - LOWEST_LEVEL) }} />}
    </span>
  );
}

/** It shows no classmate's name or own level, so that the page can go home. */
export function AgainstClass({ pupil, pupils }: { pupil: Pupil; pupils: Pupil[] }): JSX.Element {
  const say = useSay();
  const [scheme, setScheme] = useState<Scheme>('common-core');
  const title = say('report.against', { name: pupil.name });
  const rows = gridOf(pupils, scheme)
    .map(({ strand, spread }) => ({ strand, spread, mine: evidenceIn(pupil.report, strand.skills) }))
    .filter(({ mine, spread }) => mine.tries > 0 || spread.middle);
  const heads = [
    'report.strand',
    'report.answers',
    'report.level.name',
    'report.median',
    'report.against.scale',
  ];
  return (
    <Card title={title} class="report-against">
      <SchemePicker scheme={scheme} onScheme={setScheme} />
      <Table label={title} class="report-tight">
        <Heads names={heads.map((key) => say(key))} />
        <tbody>
          {rows.map(({ strand, spread, mine }) => (
            <tr>
              <th scope="row">{say(strandWords(strand))}</th>
              <td class="report-often">{say(tallyWords(mine))}</td>
              <td>
                <Level {...mine} />
              </td>
              <td>
                <Median spread={spread} />
              </td>
              <td class="report-plot">
                <Range level={mine.level} spread={spread} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      <p class="class-quiet">{say('report.against.how')}</p>
      <LevelKey />
      <LevelMeaning />
    </Card>
  );
}
