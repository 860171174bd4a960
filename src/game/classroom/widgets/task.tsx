import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Message } from '../../../text/message.ts';
import { useSay } from '../../ui/services.ts';
import type { Outcome } from '../source.ts';
import { Notice } from './blocks.tsx';

type Done<Value> = ((value: Value) => Message) | ((value: Value) => void);

interface Task {
  busy: boolean;
  /** Why the last run failed, or what it was told to say on success. */
  notice: JSX.Element | null;
  /** Does the work, unless some is under way. `done` is called on success, and may give something to say. */
  run<Value>(work: () => Outcome<Value>, done?: Done<Value>): void;
}

/** Something that the teacher sets going, and that may be refused. */
export function useTask(): Task {
  const say = useSay();
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState<{ kind: 'good' | 'bad'; message: Message } | null>(null);

  async function run<Value>(work: () => Outcome<Value>, done?: Done<Value>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setSaid(null);
    try {
      const outcome = await work();
      const message = outcome.ok ? done?.(outcome.value) : outcome.error;
      if (message) setSaid({ kind: outcome.ok ? 'good' : 'bad', message });
    } catch (error) {
      console.warn(error);
      setSaid({ kind: 'bad', message: { key: 'class.failed' } });
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return {
    busy,
    notice: said && <Notice kind={said.kind}>{say(said.message)}</Notice>,
    run: (work, done) => void run(work, done),
  };
}
