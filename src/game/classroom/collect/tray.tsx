import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilOf, type KeptClass } from '../../../formats/class/class-file.ts';
import { isNews, verdictsOn, type Arrival } from '../../../formats/hand-in/filing.ts';
import { useSay } from '../../ui/services.ts';
import { Heads } from '../reports/parts.tsx';
import { Button, Card, Table } from '../widgets/index.ts';
import type { Item } from './items.ts';
import { PupilChoice } from './pupil-choice.tsx';
import { suggestion } from './suggestion.ts';

interface Props {
  kept: KeptClass;
  /** The device's other classes, where a link may belong instead. */
  others: KeptClass[];
  items: Item[];
  onSave: (arrivals: Arrival[], matches: Map<string, string>) => void;
  onClear: () => void;
}

const HEADS = [
  'collect.column.from',
  'collect.column.hint',
  'collect.column.verdict',
  'collect.column.pupil',
];

/** What has been brought in, and what saving it would do. */
export function Tray({ kept, others, items, onSave, onClear }: Props): JSX.Element {
  const say = useSay();
  const [chosen, setChosen] = useState(new Map<string, string | null>());
  const arrivals = items.flatMap((item) => ('arrival' in item ? item.arrival : []));
  const verdicts = verdictsOn(kept, arrivals);
  const news = [...verdicts.values()].filter(isNews).length;

  const matches = new Map<string, string>();
  for (const { standing, hint } of arrivals) {
    const pupil = chosen.has(standing.player) ? chosen.get(standing.player) : suggestion(hint, kept.pupils);
    if (pupil && pupilOf(kept, standing.player) === undefined) matches.set(standing.player, pupil);
  }

  function cells(arrival: Arrival, from: string): JSX.Element {
    const { player, record } = arrival.standing;
    const verdict = verdicts.get(arrival) ?? 'repeated';
    const known = pupilOf(kept, player);
    const elsewhere = verdict === 'new' && others.find((other) => pupilOf(other, player) !== undefined);
    return (
      <>
        <td>{arrival.hint}</td>
        <td>
          <span class={isNews(verdict) ? 'collect-news' : 'class-quiet'}>
            {say(`collect.verdict.${verdict}`, { answers: record.summary.totals.answers })}
          </span>
          {elsewhere && <p class="class-quiet">{say('collect.elsewhere', { name: elsewhere.name })}</p>}
        </td>
        <td>
          {known ?? (
            <PupilChoice
              kept={kept}
              label={say('collect.whose', { what: arrival.hint || from })}
              chosen={matches.get(player) ?? null}
              onChoose={(pupil) => setChosen(new Map(chosen).set(player, pupil))}
            />
          )}
        </td>
      </>
    );
  }

  return (
    <Card title={say('collect.tray')} class="collect-tray no-print">
      <p role="status">
        {say('collect.tray-counts', {
          news,
          repeated: arrivals.length - news,
          unreadable: items.length - arrivals.length,
        })}
      </p>
      <Table label={say('collect.tray')} class="collect-table">
        <Heads names={HEADS.map((key) => say(key))} />
        <tbody>
          {items.map((item, at) => (
            <tr key={at}>
              <td>{say(item.from)}</td>
              {'arrival' in item ? (
                cells(item.arrival, say(item.from))
              ) : (
                <>
                  <td>{item.hint}</td>
                  <td colSpan={2} class="collect-problem">
                    {say(item.problem)}
                  </td>
                </>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      <div class="class-row class-footer">
        <Button
          kind="main"
          disabled={news === 0 && matches.size === 0}
          onPress={() => onSave(arrivals, matches)}
        >
          {say('collect.save')}
        </Button>
        <Button onPress={onClear}>{say('collect.clear')}</Button>
      </div>
    </Card>
  );
}
