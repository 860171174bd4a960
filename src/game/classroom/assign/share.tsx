import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { groupedCode, writeLinkPart } from '../../../formats/class/assignment-code.ts';
import {
  MAX_ASSIGNMENT_FILE_BYTES,
  MAX_ASSIGNMENT_FILE_MEGABYTES,
  writeAssignmentFile,
} from '../../../formats/class/assignment-file.ts';
import type { Assignment } from '../../../formats/class/assignment.ts';
import { isOneFile } from '../../../storage/embedded.ts';
import { LAPSES_AFTER_DAYS } from '../../../storage/homework.ts';
import { download } from '../../ui/download.ts';
import { Qr } from '../../ui/qr.tsx';
import { homeAddress } from '../../ui/served.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { isLoopback } from '../server/addresses.ts';
import { refusal, type Outcome } from '../source.ts';
import { Button, Field, Notice, useTask } from '../widgets/index.ts';

interface Props {
  assignment: Assignment;
  name: string;
}

const linkTo = (assignment: Assignment): string => `${homeAddress()}#/do/${writeLinkPart(assignment)}`;

/** Covers the page, so that no student's results are on the wall with it. */
function Projector({ assignment, name, onClose }: Props & { onClose: () => void }): JSX.Element {
  const say = useSay();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    root.current?.querySelector('button')?.focus();
    return () => opener?.focus();
  }, []);
  function onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') onClose();
    else if (event.key === 'Tab') event.preventDefault();
  }
  return (
    <div
      ref={root}
      class="assign-projector"
      role="dialog"
      aria-modal="true"
      aria-label={name}
      onKeyDown={onKey}
    >
      {!isOneFile() && <Qr text={linkTo(assignment)} label={say('assign.qr')} />}
      <div class="class-stack">
        <p class="assign-projected">{name}</p>
        <p>
          {say(isOneFile() ? 'one-file.projector' : 'assign.projector.steps', { address: homeAddress() })}
        </p>
        <p class="assign-code">{groupedCode(assignment.id)}</p>
        <Button onPress={onClose}>{say('assign.projector.close')}</Button>
      </div>
    </div>
  );
}

/** The four ways in which an assignment travels with no server. */
export function Share({ assignment, name }: Props): JSX.Element {
  const { questionPacks } = useServices().store;
  const say = useSay();
  const task = useTask();
  const field = useRef<HTMLInputElement>(null);
  const [projecting, setProjecting] = useState(false);
  const linkable = !isOneFile();
  const link = linkTo(assignment);
  const packId = assignment.work.kind === 'pack' ? assignment.work.pack : null;

  // Over plain http there is no `navigator.clipboard`, and this works everywhere.
  async function copy(): Outcome {
    field.current?.select();
    return document.execCommand('copy') ? { ok: true, value: null } : refusal('assign.not-copied');
  }
  async function save(): Outcome {
    const stored = packId === null ? null : await questionPacks.get(packId);
    if (packId !== null && !stored) return refusal('assign.no-pack');
    const file = new Blob([writeAssignmentFile(assignment, stored?.pack ?? null)], {
      type: 'application/json',
    });
    if (file.size > MAX_ASSIGNMENT_FILE_BYTES)
      return refusal('assign.too-big', { megabytes: MAX_ASSIGNMENT_FILE_MEGABYTES });
    download(file, name, 'assignment.json');
    return { ok: true, value: null };
  }

  return (
    <div class="assign-share">
      {linkable && <Qr text={link} label={say('assign.qr')} />}
      <div class="class-stack">
        {packId !== null && <Notice>{say('assign.pack-travels')}</Notice>}
        <div>
          <p class="assign-code">{groupedCode(assignment.id)}</p>
          <p class="class-quiet">{say('assign.code.hint', { days: LAPSES_AFTER_DAYS })}</p>
        </div>
        {linkable ? (
          <Field label={say('assign.link')}>
            <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </Field>
        ) : (
          <Notice>{say('one-file.no-link')}</Notice>
        )}
        {linkable && isLoopback(location.origin) && <Notice>{say('assign.only-here')}</Notice>}
        <div class="class-row">
          {linkable && (
            <Button onPress={() => task.run(copy, () => ({ key: 'assign.copied' }))}>
              {say('assign.copy')}
            </Button>
          )}
          <Button onPress={() => setProjecting(true)}>{say('assign.projector')}</Button>
          <Button onPress={() => task.run(save)}>{say('assign.save')}</Button>
        </div>
        {task.notice}
      </div>
      {projecting && <Projector assignment={assignment} name={name} onClose={() => setProjecting(false)} />}
    </div>
  );
}
