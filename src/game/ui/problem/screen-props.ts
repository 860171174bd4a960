import type { ScreenProps } from '../screen.tsx';
import type { Services } from '../services.ts';
import type { Answering } from './answering.ts';
import { isTyped } from './drafts/draft.ts';
import { answeringHints } from './hints.ts';

/** What a screen needs while it asks a problem. `submitLabel` is the game's own word for answering. */
export function askingProps(
  answering: Answering,
  hands: Services['hands']['value'],
  submitLabel: string,
): Pick<ScreenProps, 'hints' | 'typing' | 'startAt' | 'onText'> {
  const { jotting, draft, field, onText } = answering;
  // Notes are typed into their own field, which takes the signs too.
  const typing = jotting ? 'text' : isTyped(draft) ? 'number' : undefined;
  return {
    hints: answeringHints(answering, hands, submitLabel),
    typing,
    startAt: typing && hands.mode === 'pc' ? field : undefined,
    onText,
  };
}
