import type { JSX } from 'preact';
import { own } from '../../../engine/core/own.ts';
import type { Report } from '../../../formats/class/report.ts';
import { FACT_STATES, factKey, factState, LARGEST_FACTOR } from '../../learning/class/facts.ts';
import { FACT_MEMORY } from '../../learning/class/record.ts';
import { NO_TALLY } from '../../learning/class/tally.ts';
import { useSay } from '../../ui/services.ts';
import { Card, Table } from '../widgets/index.ts';

const FACTORS = Array.from({ length: LARGEST_FACTOR }, (_, i) => i + 1);

export function FactGrid({ report }: { report: Report }): JSX.Element {
  const say = useSay();
  function cell(a: number, b: number): JSX.Element {
    const state = factState(own(report.facts, factKey(a, b)) ?? NO_TALLY);
    return (
      <td>
        <span class={`report-fact is-${state}`}>{a * b}</span>
        <span class="for-reader"> {say(`report.fact.${state}`)}</span>
      </td>
    );
  }
  return (
    <Card title={say('report.facts')}>
      <Table label={say('report.facts')} class="report-facts">
        <thead>
          <tr>
            <th scope="col">{say('report.facts.times')}</th>
            {FACTORS.map((factor) => (
              <th scope="col">{factor}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {FACTORS.map((a) => (
            <tr>
              <th scope="row">{a}</th>
              {FACTORS.map((b) => cell(a, b))}
            </tr>
          ))}
        </tbody>
      </Table>
      <div class="report-key">
        <ul>
          {FACT_STATES.map((state) => (
            <li>
              <span class={`report-fact is-${state}`} aria-hidden="true">
                {say('report.facts.times')}
              </span>{' '}
              {say(`report.fact.${state}`)}
            </li>
          ))}
        </ul>
        <p class="class-quiet">{say('report.facts.how', { count: FACT_MEMORY })}</p>
      </div>
    </Card>
  );
}
