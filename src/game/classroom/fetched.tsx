import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Message } from '../../text/message.ts';
import { useSay } from '../ui/services.ts';
import { refusal, type Outcome } from './source.ts';
import { Button, Notice } from './widgets/index.ts';

interface Fetched<Value> {
  /** The last that arrived. A failed refresh leaves it in place. */
  value: Value | null;
  error: Message | null;
  refresh: () => void;
}

/** Fetches when the component appears, and again every `everyMs` while the page is in view. */
export function useFetched<Value>(fetch: () => Outcome<Value>, everyMs?: number): Fetched<Value> {
  const [state, setState] = useState<Omit<Fetched<Value>, 'refresh'>>({ value: null, error: null });
  const calls = useRef({ fetch, asked: 0, heard: 0 }).current;
  calls.fetch = fetch;

  async function refresh(): Promise<void> {
    const turn = ++calls.asked;
    const outcome = await calls.fetch().catch((error: unknown) => {
      console.warn(error);
      return refusal('class.failed');
    });
    // A slow reply must not replace a later one.
    if (turn < calls.heard) return;
    calls.heard = turn;
    setState(({ value }) =>
      outcome.ok ? { value: outcome.value, error: null } : { value, error: outcome.error },
    );
  }

  useLayoutEffect(() => {
    void refresh();
    if (everyMs === undefined) return undefined;
    const timer = setInterval(
      () => !document.hidden && calls.heard === calls.asked && void refresh(),
      everyMs,
    );
    return () => clearInterval(timer);
  }, []);

  return { ...state, refresh: () => void refresh() };
}

/** Says that something is on its way, or why it did not come. */
export function Fetching({ of: { value, error, refresh } }: { of: Fetched<unknown> }): JSX.Element | null {
  const say = useSay();
  if (!error)
    return value === null ? (
      <p class="class-quiet" data-loading>
        {say('class.loading')}
      </p>
    ) : null;
  return (
    <div class="class-row">
      <Notice kind="bad">{value === null ? say(error) : say('class.stale', { why: error })}</Notice>
      <Button onPress={refresh}>{say('class.retry')}</Button>
    </div>
  );
}
