import type { JSX } from 'preact';
import type { KeptClass } from '../../../formats/class/class-file.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { byName } from '../names.ts';

interface Props {
  kept: KeptClass;
  label: string;
  chosen: string | null;
  onChoose: (pupil: string | null) => void;
}

export function PupilChoice({ kept, label, chosen, onChoose }: Props): JSX.Element {
  const say = useSay();
  const { locale } = useServices();
  return (
    <select
      aria-label={label}
      value={chosen ?? ''}
      onChange={(event) => onChoose(event.currentTarget.value || null)}
    >
      <option value="">{say('collect.nobody')}</option>
      {byName(kept.pupils, locale).map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}
