import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOST_PUPILS } from '../../../formats/class/class.ts';
import type { Listing, Remark } from '../../../formats/roster-file/roster.ts';
import { useSay } from '../../ui/services.ts';
import { alreadyIn } from '../names.ts';
import { Button, Check, Notice } from '../widgets/index.ts';

const MOST_REMARKS = 50;

function Remarks({ title, remarks }: { title: string; remarks: Remark[] }): JSX.Element | null {
  const say = useSay();
  if (remarks.length === 0) return null;
  return (
    <div>
      <h3>{title}</h3>
      <ul class="class-list">
        {remarks.slice(0, MOST_REMARKS).map(({ line, message }, at) => (
          <li key={at}>{say('class.import.line', { line: String(line), message })}</li>
        ))}
        {remarks.length > MOST_REMARKS && (
          <li>{say('class.import.more', { count: remarks.length - MOST_REMARKS })}</li>
        )}
      </ul>
    </div>
  );
}

export interface Adding {
  /** The names in the class now. */
  present: string[];
  onAdd: (names: string[]) => void;
  onCancel: () => void;
}

interface Props extends Adding {
  listing: Listing;
  /** True until the teacher has settled a doubt about the columns. */
  held?: boolean;
}

/** Who a list would add. Those whom the class seems to have already are left out unless she says otherwise. */
export function Preview({ listing, held = false, present, onAdd, onCancel }: Props): JSX.Element {
  const say = useSay();
  const [flipped, setFlipped] = useState<number[]>([]);
  const names = listing.pupils.map(({ name }) => name);
  const known = alreadyIn(present, names);
  const knownCount = known.filter(Boolean).length;
  const isChosen = (at: number): boolean => known[at] === flipped.includes(at);
  const chosen = names.filter((_, at) => isChosen(at));
  const isCrowded = present.length + chosen.length > MOST_PUPILS;
  const flip = (at: number): void =>
    setFlipped(flipped.includes(at) ? flipped.filter((other) => other !== at) : [...flipped, at]);
  return (
    <div class="class-stack">
      <fieldset>
        <legend>{say('class.import.found', { count: names.length })}</legend>
        <div class="class-names">
          {names.map((name, at) => (
            <Check key={at} checked={isChosen(at)} onChecked={() => flip(at)}>
              {known[at] ? say('class.import.known', { name }) : name}
            </Check>
          ))}
        </div>
      </fieldset>
      {knownCount > 0 && <Notice>{say('class.import.known-count', { count: knownCount })}</Notice>}
      <Remarks title={say('class.import.skipped')} remarks={listing.skipped} />
      <Remarks title={say('class.import.notes')} remarks={listing.notes} />
      {isCrowded && <Notice kind="bad">{say('class.refusal.class-full', { most: MOST_PUPILS })}</Notice>}
      <div class="class-row">
        <Button kind="main" disabled={held || isCrowded || chosen.length === 0} onPress={() => onAdd(chosen)}>
          {say('class.import.add', { count: chosen.length })}
        </Button>
        <Button onPress={onCancel}>{say('class.cancel')}</Button>
      </div>
    </div>
  );
}
