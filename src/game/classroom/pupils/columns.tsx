import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { applyMapping } from '../../../formats/roster-file/apply.ts';
import { COLUMN_ROLES, type ColumnRole, type Roster } from '../../../formats/roster-file/roster.ts';
import { useSay } from '../../ui/services.ts';
import { Check, Field, Notice } from '../widgets/index.ts';
import { type Adding, Preview } from './preview.tsx';

/** The first pupil is never far below the line that the reader took for hers. */
const LINES_AROUND = 3;

/** Lets the teacher say which column is which and where the pupils begin, and shows what comes of it. */
export function Columns({ roster, ...adding }: Adding & { roster: Roster }): JSX.Element {
  const say = useSay();
  const [mapping, setMapping] = useState(roster.mapping);
  const [sure, setSure] = useState(roster.doubt === null);
  const listing = useMemo(() => {
    if (mapping === roster.mapping) return roster;
    const found = applyMapping(roster.entries, mapping);
    return {
      ...found,
      skipped: [
        ...roster.skipped.filter(({ line }) => line < Math.min(mapping.from, roster.mapping.from)),
        ...found.skipped,
      ],
    };
  }, [mapping]);
  const first = roster.entries.findIndex(({ line }) => line >= roster.mapping.from);
  const starts = roster.entries.slice(0, first + LINES_AROUND + 1);
  const setRole = (column: number, role: ColumnRole): void =>
    setMapping({ ...mapping, roles: mapping.roles.map((old, at) => (at === column ? role : old)) });

  return (
    <>
      <div class="class-roles">
        {roster.columns.map(({ letter, heading, samples }, at) => (
          <Field
            key={letter}
            label={say(heading ? 'class.import.headed' : 'class.import.column', { letter, heading })}
            hint={samples.join(' · ')}
          >
            <select
              value={mapping.roles[at]}
              onChange={(event) => setRole(at, event.currentTarget.value as ColumnRole)}
            >
              {COLUMN_ROLES.map((role) => (
                <option key={role} value={role}>
                  {say(`class.import.role-${role}`)}
                </option>
              ))}
            </select>
          </Field>
        ))}
        <Field label={say('class.import.from')}>
          <select
            value={mapping.from}
            onChange={(event) => setMapping({ ...mapping, from: Number(event.currentTarget.value) })}
          >
            {starts.map(({ line, cells }) => (
              <option key={line} value={line}>
                {say('class.import.line', { line: String(line), message: cells.join(' ') })}
              </option>
            ))}
          </select>
        </Field>
      </div>
      {roster.doubt && (
        <div>
          <Notice kind="bad">{say(roster.doubt.message)}</Notice>
          <Check checked={sure} onChecked={setSure}>
            {say('class.import.sure')}
          </Check>
        </div>
      )}
      <Preview key={JSON.stringify(mapping)} listing={listing} held={!sure} {...adding} />
    </>
  );
}
