import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_ASSIGNED_STANDARDS } from '../../../formats/class/assignment.ts';
import { type Framework, FRAMEWORKS, STANDARDS } from '../../maths/standards.ts';
import { useSay } from '../../ui/services.ts';
import { Check, Field } from '../widgets/index.ts';

export function PickStandards({
  picked,
  onPicked,
}: {
  picked: string[];
  onPicked: (ids: string[]) => void;
}): JSX.Element {
  const say = useSay();
  const [framework, setFramework] = useState(
    STANDARDS.find(({ id }) => id === picked[0])?.framework ?? 'common-core',
  );
  const toggle = (toggled: string, on: boolean): void =>
    onPicked(STANDARDS.map(({ id }) => id).filter((id) => (id === toggled ? on : picked.includes(id))));
  return (
    <>
      <Field label={say('assign.framework')}>
        <select value={framework} onChange={(event) => setFramework(event.currentTarget.value as Framework)}>
          {FRAMEWORKS.map((id) => (
            <option key={id} value={id}>
              {say(`framework.${id}`)}
            </option>
          ))}
        </select>
      </Field>
      <fieldset>
        <legend>{say('assign.standards', { most: MOST_ASSIGNED_STANDARDS })}</legend>
        <div class="assign-choices">
          {STANDARDS.filter((standard) => standard.framework === framework).map(({ id, title }) => (
            <Check key={id} checked={picked.includes(id)} onChecked={(on) => toggle(id, on)}>
              <b>{id}</b> {say(title)}
            </Check>
          ))}
        </div>
      </fieldset>
      {picked.length > 0 && (
        <p class="class-quiet">{say('assign.picked', { standards: picked.join(', ') })}</p>
      )}
    </>
  );
}
