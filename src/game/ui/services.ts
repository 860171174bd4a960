import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Speaker } from '../../engine/audio/speaker.ts';
import type { Picture } from '../../engine/stage.ts';
import type { Device } from '../../input/actions.ts';
import type { Input, Mode } from '../../input/input.ts';
import type { Packs } from '../../storage/packs.ts';
import type { Store } from '../../storage/store.ts';
import type { Message, MessageParams } from '../../text/message.ts';
import type { EagerHands } from './eager-hands.ts';
import type { Phrasebook, Tongue } from './phrasebook.ts';
import type { School } from './school.ts';
import type { Watched } from './watched.ts';

export type Sound = Pick<Speaker, 'play' | 'music'>;

/** What the shell gives to every screen of every game. Its tongue is that of the screen. */
export interface Services extends Tongue {
  input: Input;
  store: Store;
  packs: Packs;
  school: School;
  sound: Sound;
  phrasebook: Phrasebook;
  eagerHands: EagerHands;
  /** Whether the player has asked for every problem to be read aloud. */
  readsAloud: Watched<boolean>;
  /** What the player is holding. */
  hands: Watched<{ device: Device; mode: Mode }>;
  /** The size and style of the picture, and the CSS pixels to one of its own. */
  picture: Watched<Picture & { zoom: number }>;
  /** A standing warning that every screen shows, such as that nothing is being saved. */
  warning: Watched<Message | null>;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('A screen was drawn outside the app.');
  return services;
}

export type Say = (message: string | Message, params?: MessageParams) => string;

/** Puts a message, or a key and its parameters, into the player's language. */
export function useSay(): Say {
  const { text } = useServices();
  return (message, params) => text.text(typeof message === 'string' ? { key: message, params } : message);
}
