import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pupilOf, type KeptClass } from '../../../../formats/class/class-file.ts';
import { readCode, type HandIn } from '../../../../formats/hand-in/link.ts';
import { readAddressed } from '../../../../formats/hand-in/pasted.ts';
import { SAVE_FORMATS } from '../../../../formats/player-file.ts';
import { nameSchema, type Player } from '../../../../formats/player.ts';
import { openDeviceClasses } from '../../../../storage/classes.ts';
import { commitRestore, previewRestore, type RestorePreview } from '../../../../storage/standing.ts';
import type { Side } from '../../../../storage/transfer.ts';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { type Choice, Dialog } from '../../../ui/dialog.tsx';
import { useSay, useServices } from '../../../ui/services.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { NamePicker } from '../../screens/name-picker.tsx';
import { useHousehold } from '../../shell.ts';
import { Admit } from '../joining/admit.tsx';
import { LinkCard } from './card.tsx';
import { Filing } from './filing.tsx';

type OnDone = (player: Player | null) => void;

interface Opened {
  code: string;
  link: HandIn;
  preview: Exclude<RestorePreview, { kind: 'newer' }>;
  /** The teacher's classes that it could belong in: those that know the player, or else all. */
  classes: KeptClass[];
}

type Refusal = 'cut' | 'damaged' | 'newer' | 'not-stored';

function Refused({ why, onDone }: { why: Refusal; onDone: OnDone }): JSX.Element {
  const say = useSay();
  const leave = (): void => onDone(null);
  return (
    <DeadEnd
      name="school/link-refused"
      title={say('restore.refused')}
      text={say(`restore.${why}`)}
      onBack={leave}
    />
  );
}

/** The first name by which the teacher's classes know the player, if it can be a player's name here. */
function knownName({ classes, link }: Opened, taken: string[]): string | null {
  const [name = ''] = classes.flatMap(
    (kept) =>
      pupilOf(kept, link.player)
        ?.replace(/^.*,\s*/, '')
        .split(' ') ?? [],
  );
  const isFree = !taken.some((other) => other.toLowerCase() === name.toLowerCase());
  return isFree && nameSchema.safeParse(name).success ? name : null;
}

function Welcome({ opened, onDone }: { opened: Opened; onDone: OnDone }): JSX.Element {
  const { code, link, preview } = opened;
  const { store } = useServices();
  const say = useSay();
  const taken = useHousehold().players.map(({ name }) => name);
  const [step, setStep] = useState<'preview' | 'name' | 'not-stored'>('preview');
  const leave = (): void => onDone(null);

  async function commit(name: string, quest: Side): Promise<void> {
    const restored = await commitRestore(store, code, link, { name, quest });
    if (restored.ok) onDone(restored.value);
    else setStep('not-stored');
  }

  function offer(): [text: string, choices: Choice[]] {
    if (preview.kind === 'new') {
      const name = knownName(opened, taken);
      const onPress = (): void => (name ? void commit(name, 'device') : setStep('name'));
      return [say('restore.new'), [{ label: say('restore.yes'), onPress }]];
    }
    const { player } = preview;
    const { name } = player;
    if (preview.kind === 'held')
      return [
        say(preview.isApart ? 'restore.apart' : 'restore.held', { name }),
        [{ label: say('restore.play', { name }), onPress: () => onDone(player) }],
      ];
    const adds = { name, answers: preview.answers };
    if (!preview.quest || !link.quest)
      return [
        say('restore.adds', adds),
        [{ label: say('restore.yes'), onPress: () => void commit(name, 'device') }],
      ];

    const { progress } = SAVE_FORMATS.quest;
    const choices = [
      {
        label: say('restore.keep-link', { progress: progress(link.quest) }),
        onPress: () => void commit(name, 'file'),
      },
      {
        label: say('import.keep-device', { progress: progress(preview.quest) }),
        onPress: () => void commit(name, 'device'),
      },
    ];
    const isDeviceFirst =
      preview.hasOwnWork || preview.quest.finishedLevels.length > link.quest.finishedLevels.length;
    return [say('restore.two-places', adds), isDeviceFirst ? choices.reverse() : choices];
  }

  if (step === 'not-stored') return <Refused why={step} onDone={onDone} />;
  if (step === 'name')
    return (
      <NamePicker
        taken={taken}
        onPick={(name) => void commit(name, 'device')}
        onBack={() => setStep('preview')}
      />
    );
  const [text, choices] = offer();
  return (
    <Dialog
      name="school/restore"
      class="wide"
      title={say('restore.title')}
      text={text}
      choices={[...choices, { label: say('restore.no'), onPress: leave }]}
      onBack={leave}
    >
      <LinkCard link={link} />
      {preview.kind === 'adds' && preview.displaces && <p class="words">{say('restore.displaces')}</p>}
    </Dialog>
  );
}

/** Opens a hand-in link. Nothing is stored until the preview has been accepted. */
export function Restore({ code: addressed, onDone }: { code: string; onDone: OnDone }): JSX.Element {
  const services = useServices();
  const { store } = services;
  const [isPlaying, setPlaying] = useState(false);
  const loading = useLoaded(async (): Promise<Opened | Refusal> => {
    await services.phrasebook.load('school-text');
    const code = readAddressed(addressed);
    if (!code.ok) return code.error;
    const link = readCode(code.value);
    if (!link.ok) return link.error;
    const preview = await previewRestore(store, code.value, link.value);
    if (preview.kind === 'newer') return 'newer';
    const all = await openDeviceClasses(store).all();
    const hers = all.filter(({ filed }) => filed.some(({ player }) => player === link.value.player));
    return { code: code.value, link: link.value, preview, classes: hers.length > 0 ? hers : all };
  });
  const leave = (): void => onDone(null);
  const opened = loading.value;
  if (!opened) return <Waiting loading={loading} onBack={leave} />;
  if (typeof opened === 'string') return <Refused why={opened} onDone={onDone} />;
  if (opened.classes.length > 0 && !isPlaying)
    return <Filing {...opened} onPlay={() => setPlaying(true)} onBack={leave} />;

  const welcome = <Welcome opened={opened} onDone={onDone} />;
  if (opened.preview.kind === 'new') return welcome;
  return (
    <Admit player={opened.preview.player} onBack={leave}>
      {welcome}
    </Admit>
  );
}
