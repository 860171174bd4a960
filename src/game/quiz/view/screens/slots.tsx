import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import { useSay } from '../../../ui/services.ts';
import { brightnessOf, isLost } from '../../rules/plan.ts';
import type { Bookmark } from '../../rules/saves.ts';
import type { Message } from '../../../../text/message.ts';
import type { Journal } from '../journal.ts';

export function standingOf(bookmark: Bookmark | null): Message {
  if (!bookmark) return { key: 'quiz.standing.empty' };
  const { run, place } = bookmark;
  if (isLost(run)) return { key: 'quiz.standing.lost' };
  if (place.stage >= run.stages.length) return { key: 'quiz.standing.won' };
  const params = { room: place.stage + 1, rooms: run.stages.length, percent: brightnessOf(run) };
  return { key: run.pack === null ? 'quiz.standing.room' : 'quiz.standing.pack-room', params };
}

interface Props {
  journal: Journal;
  allows: (held: Bookmark | null) => boolean;
  onChoose: (slot: number, held: Bookmark | null) => void;
}

/** The three slots. Each shows its run's brightness as it is now, not as it was when saved. */
export function Slots({ journal, allows, onChoose }: Props): JSX.Element {
  const say = useSay();
  const held = journal.save.slots.map((place) => journal.bookmark(place));
  return (
    <div class="menu">
      {held.map((bookmark, slot) => (
        <Button
          key={slot}
          first={slot === held.findIndex(allows)}
          unavailable={!allows(bookmark)}
          onPress={() => onChoose(slot, bookmark)}
        >
          {say('quiz.slot', { slot: slot + 1, standing: standingOf(bookmark) })}
        </Button>
      ))}
    </div>
  );
}
