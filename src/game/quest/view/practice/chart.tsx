import type { ComponentChildren, JSX } from 'preact';
import { Screen } from '../../../ui/screen.tsx';
import './practice.css';

/** Winds through two rows of three islands. */
const TRAIL =
  'M50 30C80 5 110 50 150 30S215 8 250 30C330 70 290 86 150 80S-20 95 50 122S115 100 150 122S220 140 250 122';

interface Props {
  name: string;
  title: string;
  text: string | undefined;
  /** List items, each an `Island` and its button. */
  islands: JSX.Element[];
  onBack: () => void;
  children?: ComponentChildren;
}

/** A treasure map of six islands. */
export function Chart({ name, title, text, islands, onBack, children }: Props): JSX.Element {
  return (
    <Screen name={name} class="page treasure" onBack={onBack}>
      <section class="chart">
        <header>
          <h1>{title}</h1>
          {text && <p>{text}</p>}
        </header>
        <div class="islands">
          <svg class="trail" viewBox="0 0 300 170" preserveAspectRatio="none" aria-hidden="true">
            <path d={TRAIL} />
          </svg>
          <ul>{islands}</ul>
        </div>
        {children}
      </section>
    </Screen>
  );
}

/** A tap on the picture works the button under it. */
export function Island({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div
      class="island"
      onClick={({ currentTarget }) => currentTarget.parentElement?.querySelector('button')?.click()}
    >
      {children}
    </div>
  );
}
