import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type * as z from 'zod/mini';
import { ACCOUNTS, type SignedIn } from '../../../formats/api/accounts.ts';
import { call } from '../../../storage/sync/client.ts';
import type { Message } from '../../../text/message.ts';
import { secureOrigin } from '../../shell/school/joining/server-address.ts';
import { isFromOurServer } from '../../ui/served.ts';
import { IDLE_MINUTES, useIdle } from '../idle.ts';
import { refusal, type Outcome } from '../source.ts';
import { type Ask, refusalOf } from './source.ts';

/** Only the teacher's own presses renew her token, so a page that refreshes itself lets it run out. */
const RENEW_AFTER_MS = 2 * 60_000;

export interface Server extends z.infer<typeof ACCOUNTS.health.reply> {
  origin: string;
}

/** The teacher's dealings with a classroom server. Her token is kept here and nowhere else. */
export interface Visit {
  /** Undefined while the server that sent this page is being asked. Null if there is none, or it is away. */
  server: Server | null | undefined;
  teacher: Omit<SignedIn, 'token'> | null;
  /** Why she is no longer signed in. */
  ending: Message | null;
  ask: Ask;
  /** Turns to the server at an address that she typed. */
  name(address: string): Outcome;
  /** Turns back to the server that sent this page, if one did. */
  turnHome(): void;
  enter(signedIn: SignedIn): void;
  signOut(): void;
}

async function find(origin: string): Promise<Server | null> {
  const health = await call({ server: origin }, ACCOUNTS.health, {});
  return health.ok ? { ...health.value, origin } : null;
}

export function useVisit(): Visit {
  const [server, setServer] = useState<Visit['server']>(isFromOurServer() ? undefined : null);
  const [teacher, setTeacher] = useState<Visit['teacher']>(null);
  const [ending, setEnding] = useState<Message | null>(null);
  const pass = useRef<{ token: string; renewed: number } | null>(null);
  const origin = server?.origin ?? location.origin;

  function enter({ token, ...profile }: SignedIn): void {
    pass.current = { token, renewed: Date.now() };
    setTeacher(profile);
    setEnding(null);
  }

  function end(why: Message | null): void {
    pass.current = null;
    setTeacher(null);
    setEnding(why);
  }

  const ask: Ask = async (endpoint, request) => {
    const used = pass.current;
    const reply = await call({ server: origin, token: used?.token }, endpoint, request);
    if (reply.ok) return reply;
    // A change of password refuses the old token, though she has a new one by now.
    if (reply.error === 'signed-out' && used && used === pass.current) end(refusalOf(reply.error));
    return { ok: false, error: refusalOf(reply.error) };
  };

  async function renew(): Promise<void> {
    const used = pass.current;
    if (!used || Date.now() - used.renewed < RENEW_AFTER_MS) return;
    used.renewed = Date.now();
    const fresh = await ask(ACCOUNTS.renew, {});
    if (fresh.ok) used.token = fresh.value.token;
  }

  function turnHome(): void {
    if (!isFromOurServer()) return setServer(null);
    setServer(undefined);
    void find(location.origin).then(setServer);
  }

  useLayoutEffect(turnHome, []);
  useIdle(teacher !== null, {
    onIdle: () => end({ key: 'class.server.idle', params: { minutes: IDLE_MINUTES } }),
    onActive: () => void renew(),
  });

  return {
    server,
    teacher,
    ending,
    ask,
    enter,
    async name(address) {
      const named = secureOrigin(address);
      if (!named) return refusal('class.server.bad-address');
      const found = await find(named);
      if (!found) return refusal('class.server.not-there', { address: named });
      setServer(found);
      return { ok: true, value: null };
    },
    turnHome,
    signOut() {
      void ask(ACCOUNTS.logout, {});
      end(null);
    },
  };
}
