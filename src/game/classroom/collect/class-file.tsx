import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  MAX_CLASS_FILE_BYTES,
  MAX_CLASS_FILE_MEGABYTES,
  readClassFile,
  writeClassFile,
  type KeptClass,
} from '../../../formats/class/class-file.ts';
import type { ClassReport } from '../../../formats/class/class.ts';
import type { Merged } from '../../../formats/hand-in/filing.ts';
import type { DeviceClasses } from '../../../storage/classes.ts';
import { readPicked } from '../../../storage/picked-file.ts';
import type { Message } from '../../../text/message.ts';
import { download } from '../../ui/download.ts';
import { useSay } from '../../ui/services.ts';
import { refusal, type Outcome } from '../source.ts';
import { Button, FileButton, Notice, useTask } from '../widgets/index.ts';

export function SaveClass({ classes, report }: { classes: DeviceClasses; report: ClassReport }): JSX.Element {
  const say = useSay();
  const task = useTask();
  function save(kept: KeptClass): Message {
    download(
      new Blob([writeClassFile(kept)], { type: 'application/json' }),
      `fortune-hunter class ${kept.name}`,
      'json',
    );
    return { key: 'class-file.saved' };
  }
  return (
    <div class="class-stack">
      <Button onPress={() => task.run(() => classes.open(report.id), save)}>{say('class-file.save')}</Button>
      {task.notice}
    </div>
  );
}

interface Preview {
  kept: KeptClass;
  /** Null if the class is not on this device. */
  merging: Merged | null;
}

async function previewOf(classes: DeviceClasses, file: File): Outcome<Preview> {
  const kept = await readPicked(file, MAX_CLASS_FILE_BYTES, readClassFile);
  if (!kept.ok) return refusal(`class-file.${kept.error}`, { megabytes: MAX_CLASS_FILE_MEGABYTES });
  const merging = await classes.previewMerge(kept.value);
  return merging.ok ? { ok: true, value: { kept: kept.value, merging: merging.value } } : merging;
}

function describe({ kept, merging }: Preview): Message {
  if (!merging) {
    const { name, pupils, filed, assignments } = kept;
    return {
      key: 'class-file.new',
      params: { name, pupils: pupils.length, handIns: filed.length, assignments: assignments.length },
    };
  }
  const { merged, pupils, handIns, assignments } = merging;
  return {
    key: 'class-file.merge',
    params: { name: merged.name, pupils: pupils.length, handIns, assignments },
  };
}

export function OpenClass({
  classes,
  onOpened,
}: {
  classes: DeviceClasses;
  onOpened: (classId: string) => void;
}): JSX.Element {
  const say = useSay();
  const task = useTask();
  const [preview, setPreview] = useState<Preview | null>(null);
  function read([file]: [File, ...File[]]): void {
    setPreview(null);
    task.run(() => previewOf(classes, file), setPreview);
  }
  const open = ({ kept }: Preview): void =>
    task.run(
      () => classes.merge(kept),
      () => onOpened(kept.id),
    );
  const added = preview?.merging?.pupils ?? [];
  return (
    <div class="class-stack">
      <FileButton accept=".json,application/json" onFiles={read}>
        {say('class-file.choose')}
      </FileButton>
      {preview && (
        <>
          <Notice>{say(describe(preview))}</Notice>
          {added.length > 0 && (
            <ul class="class-list" aria-label={say('class-file.added')}>
              {added.map((name, at) => (
                <li key={at}>{name}</li>
              ))}
            </ul>
          )}
          <div class="class-row">
            <Button kind="main" onPress={() => open(preview)}>
              {say(preview.merging ? 'class-file.merge-yes' : 'class-file.open')}
            </Button>
            <Button onPress={() => setPreview(null)}>{say('class.cancel')}</Button>
          </div>
        </>
      )}
      {task.notice}
    </div>
  );
}
