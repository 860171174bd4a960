import type { JSX } from 'preact';
import type { Report } from '../../../formats/class/report.ts';
import { historyOf, type Day } from '../../learning/class/history.ts';
import { HIGHEST_LEVEL, LOWEST_LEVEL, OWN_GRADE } from '../../learning/class/levels.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { Card, Table } from '../widgets/index.ts';
import { Level } from './level.tsx';
import { Heads } from './parts.tsx';
import { dayWords, levelWords, tallyWords } from './words.ts';

const [WIDTH, HEIGHT] = [560, 270];
const [LEFT, RIGHT] = [66, WIDTH - 20];
/** The line of levels runs between the first two, and the bars of answers between the others. */
const [LINE_TOP, LINE_BOTTOM, BARS_TOP, BARS_BOTTOM] = [14, 180, 204, 246];
const WIDEST_BAR = 18;
const MOST_DATES = 6;
const GRADES = [2, 3, 4, 5];

const heightOf = (level: number): number =>
  LINE_BOTTOM - ((level - LOWEST_LEVEL) / (HIGHEST_LEVEL - LOWEST_LEVEL)) * (LINE_BOTTOM - LINE_TOP);

function Chart({ days, label }: { days: Day[]; label: string }): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  const step = (RIGHT - LEFT) / days.length;
  const placeOf = (index: number): number => LEFT + step * (index + 0.5);
  const points = days.flatMap(({ level }, i) =>
    level === null ? [] : { x: placeOf(i), y: heightOf(level) },
  );
  const most = Math.max(1, ...days.map(({ tries }) => tries));
  const bar = Math.min(WIDEST_BAR, step * 0.7);
  const every = Math.ceil(days.length / MOST_DATES);
  return (
    <svg class="report-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <rect
        class="is-zone"
        x={LEFT}
        y={LINE_TOP}
        width={RIGHT - LEFT}
        height={heightOf(OWN_GRADE) - LINE_TOP}
      />
      {GRADES.map((grade) => (
        <>
          <line x1={LEFT} x2={RIGHT} y1={heightOf(grade)} y2={heightOf(grade)} />
          <text x={LEFT - 8} y={heightOf(grade) + 4} text-anchor="end">
            {say('report.time.grade', { grade })}
          </text>
        </>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
      {points.map(({ x, y }) => (
        <circle cx={x} cy={y} r={Math.min(4, step / 2)} />
      ))}
      <text x={LEFT - 8} y={BARS_TOP + 8} text-anchor="end">
        {most}
      </text>
      <text x={LEFT - 8} y={BARS_BOTTOM} text-anchor="end">
        {say('report.answers')}
      </text>
      {days.map(({ day, tries }, i) => {
        const tall = (tries / most) * (BARS_BOTTOM - BARS_TOP);
        return (
          <>
            <rect x={placeOf(i) - bar / 2} y={BARS_BOTTOM - tall} width={bar} height={tall} />
            {(days.length - 1 - i) % every === 0 && (
              <text x={placeOf(i)} y={HEIGHT - 6} text-anchor="middle">
                {say(dayWords(day, locale))}
              </text>
            )}
          </>
        );
      })}
    </svg>
  );
}

export function History({ report, now }: { report: Report; now: number }): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  const days = historyOf(report, now);
  const [first, ...later] = days.flatMap(({ level }) => level ?? []);
  const last = later.pop();
  const told =
    first === undefined || last === undefined
      ? say('report.time.short')
      : say('report.time.change', { first: levelWords(first), last: levelWords(last) });
  return (
    <Card title={say('report.time')}>
      <p>{told}</p>
      {days.length > 0 && (
        <>
          <Chart days={days} label={told} />
          <p class="class-quiet">{say(report.coarse ? 'report.time.how.coarse' : 'report.time.how')}</p>
          <details class="no-print">
            <summary>{say('report.time.table')}</summary>
            <Table label={say('report.time')}>
              <Heads names={[say('report.time.day'), say('report.overall'), say('report.answers')]} />
              <tbody>
                {days.map((day) => (
                  <tr>
                    <th scope="row">{say(dayWords(day.day, locale))}</th>
                    <td>
                      <Level {...day} />
                    </td>
                    <td>{say(tallyWords(day))}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          </details>
        </>
      )}
    </Card>
  );
}
