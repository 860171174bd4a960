import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Message } from '../../../../text/message.ts';
import { Dialog, Page } from '../../../ui/dialog.tsx';
import type { Hosted } from '../../../ui/play/hosted.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import type { Session } from '../session.ts';
import { Slots } from './slots.tsx';

interface Props extends Pick<Hosted, 'Options' | 'onExit'> {
  session: Session;
  onResume: () => void;
}

export function Pause({ session, Options, onResume, onExit }: Props): JSX.Element {
  const { sound } = useServices();
  const say = useSay();
  const { journal } = session.table;
  /** A number is the slot, holding another run, that is about to be written over. */
  const [part, setPart] = useState<'menu' | 'options' | 'slots' | number>('menu');
  const [news, setNews] = useState<Message | null>(null);
  const { run } = session.bookmark();
  const toMenu = (): void => setPart('menu');
  useLayoutEffect(() => journal.keep(session.bookmark()), []);

  async function save(slot: number): Promise<void> {
    const saved = (await journal.fillSlot(slot, session.bookmark())) === 'saved';
    sound.play(saved ? 'saved' : 'refuse');
    setNews({ key: saved ? 'quiz.saved' : 'quiz.not-saved', params: { slot: slot + 1 } });
    toMenu();
  }

  if (part === 'options') return <Options onBack={toMenu} />;
  if (typeof part === 'number') {
    const keep = { label: say('quiz.replace.no'), onPress: () => setPart('slots') };
    return (
      <Dialog
        name="quiz/replace"
        title={say('quiz.replace', { slot: part + 1 })}
        text={say('quiz.replace.text')}
        choices={[keep, { label: say('quiz.replace.yes'), onPress: () => void save(part) }]}
        onBack={keep.onPress}
      />
    );
  }
  if (part === 'slots') {
    return (
      <Page name="quiz/save" class="wide" title={say('quiz.save')} onBack={toMenu}>
        <p class="words">{say('quiz.slots.text')}</p>
        <Slots
          journal={journal}
          allows={() => true}
          onChoose={(slot, held) => (held && held.run.id !== run.id ? setPart(slot) : void save(slot))}
        />
      </Page>
    );
  }
  const words = run.day === null ? news : 'quiz.daily.text';
  const choices = [
    { label: say('quiz.resume'), onPress: onResume },
    // The daily challenge is one try, which its own entry in the menu takes up again.
    ...(run.day === null && journal.keepsRuns
      ? [{ label: say('quiz.save'), onPress: () => setPart('slots') }]
      : []),
    { label: say('quiz.settings'), onPress: () => setPart('options') },
    { label: say(journal.keepsRuns ? 'quiz.exit' : 'quiz.errand.stop'), onPress: onExit },
  ];
  return (
    <Dialog
      name="quiz/pause"
      title={say('quiz.paused')}
      text={words ? say(words) : ''}
      choices={choices}
      onBack={onResume}
      closesOn="pause"
    />
  );
}
