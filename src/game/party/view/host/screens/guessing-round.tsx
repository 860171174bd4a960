import type { JSX } from 'preact';
import type { Language } from '../../../../../text/languages.ts';
import { useSay, useServices } from '../../../../ui/services.ts';
import { useWatched } from '../../../../ui/watched.ts';
import { ARTIST_MS } from '../../../rules/pace.ts';
import type { View } from '../../../rules/types.ts';
import { ArtistSketch } from '../../easel/artist-sketch.tsx';
import { Avatar, avatarColor } from '../../parts/avatar.tsx';
import { useCurtain } from '../../parts/backdrop.tsx';
import { Blanks } from '../../parts/blanks.tsx';
import { ChoiceMark } from '../../parts/choice-mark.tsx';
import { Pin } from '../../parts/icon.tsx';
import { Robot } from '../../parts/robot.tsx';
import { useFitting, Wall } from './fitting.tsx';
import { LatestWinner } from './scores.tsx';
import type { Show } from './show.ts';
import { Corner, PhaseClock, Stage } from './stage.tsx';

function hideOldest(list: HTMLElement): void {
  const lines = [...list.children] as HTMLElement[];
  for (const line of lines) line.hidden = false;
  for (const line of lines.slice(0, -1)) line.hidden = list.scrollHeight > list.clientHeight;
}

function Chat({ chat }: Pick<View, 'chat'>): JSX.Element {
  const say = useSay();
  const list = useFitting<HTMLUListElement>(hideOldest, chat.map(({ id }) => id).join());
  return (
    <div class="plate host-chat" role="log" aria-label={say('party.host.chat')}>
      {chat.length === 0 && <p class="words">{say('party.host.no-chat')}</p>}
      <ul ref={list}>
        {chat.map(({ id, name, avatar, text }) => (
          <li key={id}>
            <bdi style={{ color: avatarColor(avatar) }}>{name}</bdi> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Phones are never sent the word, so a guest who reads another language finds hers here. */
function Choices({ choices, languages }: { choices: string[]; languages: Language[] }): JSX.Element {
  const { language, phrasebook } = useServices();
  const others = languages.filter((other) => other !== language).map((other) => phrasebook.tongue(other));
  const say = useSay();
  return (
    <ul class="host-choices">
      {choices.map((id, index) => (
        <li key={id} class={`key party-choice party-choice-${index}`}>
          <ChoiceMark index={index} />
          <span class="for-reader">{say(`party.shape.${index}`)}</span>
          <b>
            {say(`party.word.${id}`)}
            {others.map(({ locale, text }) => (
              <small key={locale} lang={locale}>
                {text.text({ key: `party.word.${id}` })}
              </small>
            ))}
          </b>
        </li>
      ))}
    </ul>
  );
}

function Guessers({ players }: Pick<View, 'players'>): JSX.Element {
  const say = useSay();
  return (
    <ul class="host-guessers">
      {players.map(({ seat, name, avatar, place, connected }) => (
        <li key={seat} data-done={place !== null || undefined} data-away={!connected || undefined}>
          <Avatar index={avatar} />
          <span class="host-mark" aria-hidden="true">
            {place !== null && <Pin place={place} />}
          </span>
          <span class="for-reader">
            {say(place === null ? 'party.host.guessing' : 'party.host.got-it', { name })}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The robot draws, and the players guess. */
export function GuessingRound({ show }: { show: Show }): JSX.Element {
  useCurtain();
  const say = useSay();
  const { hosting, view } = show;
  const { word, clock } = view;
  useWatched(hosting.portfolio.finished);
  const drawing = word && hosting.portfolio.of({ word: word.id, seed: word.seed });
  const players = view.players.filter(({ standing }) => standing !== 'waiting');
  const bar = (
    <>
      <Corner show={show} />
      <div class="host-blanks">
        <h1 class="party-heading">{say('party.what')}</h1>
        <Blanks parts={word?.blanks ?? []} />
      </div>
      <PhaseClock show={show} />
    </>
  );
  return (
    <Stage name="party/round" class="host-guessing" show={show} bar={bar}>
      <Wall contents="">
        <li>
          <div class="host-square host-canvas">
            <ArtistSketch
              drawing={drawing ?? []}
              elapsedMs={(clock?.ms ?? 0) - hosting.msLeft()}
              totalMs={ARTIST_MS}
              paused={view.paused !== null}
              label={say('party.artwork')}
            />
            <span class="host-artist">
              <Robot mood={drawing ? 'drawing' : 'thinking'} />
            </span>
          </div>
        </li>
      </Wall>
      <div class="host-column host-side">
        {word?.choices ? (
          <Choices choices={word.choices} languages={hosting.guestLanguages()} />
        ) : (
          <Chat chat={view.chat} />
        )}
        <LatestWinner players={players} class="party-outlined host-news" />
        <Guessers players={players} />
      </div>
    </Stage>
  );
}
