import { Fragment, type JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Filed, KeptClass } from '../../../formats/class/class-file.ts';
import { linkTo } from '../../../formats/hand-in/pasted.ts';
import { isOneFile } from '../../../storage/embedded.ts';
import { Qr } from '../../ui/qr.tsx';
import { homeAddress } from '../../ui/served.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { byName } from '../names.ts';
import { Heads } from '../reports/parts.tsx';
import { Button, Card, Confirm, Field, Table } from '../widgets/index.ts';

import { PupilChoice } from './pupil-choice.tsx';
import { suggestion } from './suggestion.ts';

interface Props {
  kept: KeptClass;
  onMatch: (player: string, pupil: string | null) => void;
}

function useHeard(): (entry: Filed) => string {
  const say = useSay();
  const { locale } = useServices();
  return ({ heard, report }) =>
    say('collect.heard', {
      answers: report.totals.tries,
      when: new Date(heard).toLocaleString(locale, {
        month: 'short',
        day: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
      }),
    });
}

function Stranger({
  kept,
  entry,
  onMatch,
  onDiscard,
}: Props & { entry: Filed; onDiscard: (player: string) => void }): JSX.Element {
  const say = useSay();
  const heard = useHeard()(entry);
  const [chosen, setChosen] = useState(() => suggestion(entry.hint, kept.pupils));
  return (
    <li class="class-row">
      <span>
        <strong>{entry.hint}</strong> {heard}
      </span>
      <span>
        <PupilChoice
          kept={kept}
          label={say('collect.whose', { what: entry.hint || heard })}
          chosen={chosen}
          onChoose={setChosen}
        />
      </span>
      <Button small disabled={chosen === null} onPress={() => onMatch(entry.player, chosen)}>
        {say('collect.match')}
      </Button>
      <Confirm
        small
        action={say('collect.discard')}
        question={say('collect.discard-question')}
        yes={say('collect.discard-yes')}
        onConfirm={() => onDiscard(entry.player)}
      />
    </li>
  );
}

/** Work that is saved, but counts in no report until the teacher says whose it is. */
export function Unmatched(props: Props & { onDiscard: (player: string) => void }): JSX.Element | null {
  const say = useSay();
  const waiting = props.kept.filed.filter(({ pupil }) => pupil === null);
  if (waiting.length === 0) return null;
  return (
    <Card title={say('collect.unmatched')} class="no-print">
      <p>{say('collect.unmatched-text')}</p>
      <ul>
        {waiting.map((entry) => (
          <Stranger key={entry.player} entry={entry} {...props} />
        ))}
      </ul>
    </Card>
  );
}

function HerLink({ name, code }: { name: string; code: string }): JSX.Element {
  const say = useSay();
  const link = linkTo(homeAddress(), code);
  return (
    <div class="collect-link">
      {!isOneFile() && <Qr text={link} label={say('collect.link-code', { name })} />}
      <Field
        label={say('collect.link-label', { name })}
        hint={say(isOneFile() ? 'one-file.her-link' : 'collect.link-text')}
      >
        <textarea rows={5} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </Field>
    </div>
  );
}

/** Who has handed in, with each pupil's latest link. */
export function Received({ kept, onMatch }: Props): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  const heardOf = useHeard();
  const [shown, setShown] = useState<string | null>(null);
  const rows = byName(kept.pupils, locale).map((pupil) => ({
    ...pupil,
    entries: kept.filed.filter((entry) => entry.pupil === pupil.id).sort((a, b) => b.heard - a.heard),
  }));
  const heard = rows.filter(({ entries }) => entries.length > 0).length;
  return (
    <Card title={say('collect.received')}>
      <p>{say('collect.received-count', { heard, pupils: rows.length })}</p>
      <Table label={say('collect.received')} class="collect-table">
        <Heads names={[say('collect.column.pupil'), say('collect.column.latest')]} />
        <tbody>
          {rows.map(({ id, name, entries }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              <td>
                {entries.length === 0 && <span class="class-quiet">{say('collect.nothing-yet')}</span>}
                {entries.map((entry) => (
                  <Fragment key={entry.player}>
                    <div class="class-row">
                      <span>{heardOf(entry)}</span>
                      <span class="class-push no-print">
                        <Button
                          small
                          label={say(shown === entry.player ? 'collect.hide-for' : 'collect.show-for', {
                            name,
                          })}
                          onPress={() => setShown(shown === entry.player ? null : entry.player)}
                        >
                          {say(shown === entry.player ? 'collect.hide' : 'collect.show')}
                        </Button>{' '}
                        <Button
                          small
                          label={say('collect.unmatch-for', { name })}
                          onPress={() => onMatch(entry.player, null)}
                        >
                          {say('collect.unmatch')}
                        </Button>
                      </span>
                    </div>
                    {shown === entry.player && <HerLink name={name} code={entry.code} />}
                  </Fragment>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
