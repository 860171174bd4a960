import type { ComponentChildren, JSX } from 'preact';
import type { Pupil } from '../../../formats/class/class.ts';
import { SCHEMES, type Scheme } from '../../learning/class/strands.ts';
import { WORKSHEET_CSS } from '../../maths/worksheet/style.ts';
import { useSay } from '../../ui/services.ts';
import { Check } from '../widgets/index.ts';
import type { PupilLink } from './props.ts';

/** Problems are drawn as a worksheet draws them, and so need its styles. */
export function ReportPage({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="report class-stack">
      {children}
      <style>{WORKSHEET_CSS}</style>
    </div>
  );
}

export function PupilName({ pupil, link }: { pupil: Pupil; link: PupilLink }): JSX.Element {
  return (
    <a class="report-name" href={link(pupil.id)} dir="auto">
      {pupil.name}
    </a>
  );
}

export function Heads({ names }: { names: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}

interface Tile {
  name: string;
  value: ComponentChildren;
  note: string;
}

export function Tiles({ tiles }: { tiles: Tile[] }): JSX.Element {
  return (
    <dl class="report-tiles">
      {tiles.map(({ name, value, note }) => (
        <div class="report-tile">
          <dt>{name}</dt>
          <dd class="report-value">{value}</dd>
          <dd class="class-quiet">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

export function SchemePicker(props: { scheme: Scheme; onScheme: (scheme: Scheme) => void }): JSX.Element {
  const say = useSay();
  return (
    <fieldset class="no-print">
      <legend class="for-reader">{say('report.scheme')}</legend>
      <div class="class-row">
        {SCHEMES.map((scheme) => (
          <Check group="scheme" checked={scheme === props.scheme} onChecked={() => props.onScheme(scheme)}>
            {say(`report.scheme.${scheme}`)}
          </Check>
        ))}
      </div>
    </fieldset>
  );
}

/** Says so if some of these pupils' work came by a hand-in link. */
export function CoarseNote({ pupils }: { pupils: readonly Pupil[] }): JSX.Element | null {
  const say = useSay();
  const count = pupils.filter(({ report }) => report.coarse).length;
  return count > 0 ? <p class="class-quiet">{say('report.coarse', { count })}</p> : null;
}
