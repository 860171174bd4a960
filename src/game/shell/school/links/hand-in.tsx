import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { writeCode } from '../../../../formats/hand-in/link.ts';
import { linkTo } from '../../../../formats/hand-in/pasted.ts';
import type { Player } from '../../../../formats/player.ts';
import { isOneFile } from '../../../../storage/embedded.ts';
import { currentStanding } from '../../../../storage/standing.ts';
import { Button } from '../../../ui/button.tsx';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { download } from '../../../ui/download.ts';
import { Qr } from '../../../ui/qr.tsx';
import { homeAddress } from '../../../ui/served.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Portrait } from '../../../ui/sprite.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Waiting } from '../../../ui/waiting.tsx';
import { useWatched } from '../../../ui/watched.ts';
import { downloadPlayer } from '../../player-files.ts';
import { useShell } from '../../shell.ts';
import './links.css';

interface Props {
  player: Player;
  onBack: () => void;
}

function Sheet({ player, link, onBack }: Props & { link: string }): JSX.Element {
  const say = useSay();
  const { store } = useServices();
  const art = useWatched(useShell().art);
  const [news, setNews] = useState(isOneFile() ? 'one-file.hand-in' : 'hand-in.show');
  const text = useRef<HTMLParagraphElement>(null);

  function copy(): void {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    // Unlike `navigator.clipboard`, this is there over plain http. A browser may refuse it to a gamepad.
    setNews(document.execCommand('copy') ? 'hand-in.copied' : 'hand-in.not-copied');
  }
  function share(): void {
    navigator.share({ url: link }).catch((error: unknown) => {
      if (!(error instanceof DOMException && error.name === 'AbortError')) setNews('hand-in.not-shared');
    });
  }
  function save(): void {
    download(new Blob([`${link}\n`], { type: 'text/plain' }), `fortune-hunter link ${player.name}`, 'txt');
    setNews('hand-in.saved');
  }

  return (
    <Page name="school/hand-in" class="hand-in" title={say('hand-in.title')} onBack={onBack}>
      <div class="hand-in-code">
        <Qr text={link} label={say('hand-in.code')} />
      </div>
      <div class="hand-in-ways">
        <p class="words" role="status">
          {say(news)}
        </p>
        <p class="hand-in-name">
          <Portrait art={art} look={player.look} />
          <span>{player.name}</span>
        </p>
        <div class="menu">
          <Button first onPress={copy}>
            {say('hand-in.copy')}
          </Button>
          {'share' in navigator && !isOneFile() && <Button onPress={share}>{say('hand-in.share')}</Button>}
          <Button onPress={save}>{say('hand-in.save')}</Button>
          <Button onPress={() => void downloadPlayer(store, player).then(setNews)}>
            {say('hand-in.history')}
          </Button>
          <Button class="green" onPress={onBack}>
            {say('hand-in.done')}
          </Button>
        </div>
        <p ref={text} class="hand-in-link for-reader" aria-hidden="true">
          {link}
        </p>
      </div>
    </Page>
  );
}

/** The one link that takes a player's work to her teacher, and brings her game back on a wiped device. */
export function HandIn({ player, onBack }: Props): JSX.Element {
  const services = useServices();
  const say = useSay();
  const loading = useLoaded(async () => {
    const [standing] = await Promise.all([
      currentStanding(services.store, player.id),
      services.phrasebook.load('school-text'),
    ]);
    return { code: standing && writeCode(standing) };
  });
  if (!loading.value) return <Waiting loading={loading} onBack={onBack} />;
  const { code } = loading.value;
  if (code !== null) return <Sheet player={player} link={linkTo(homeAddress(), code)} onBack={onBack} />;
  return (
    <DeadEnd
      name="school/hand-in-gone"
      title={say('hand-in.title')}
      text={say('hand-in.gone')}
      onBack={onBack}
    />
  );
}
