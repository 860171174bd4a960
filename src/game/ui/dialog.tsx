import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { Screen, type ScreenProps } from './screen.tsx';

export interface Choice {
  label: string;
  onPress: () => void;
}

interface PageProps extends ScreenProps {
  title: string;
}

/** A screen that is one gold-framed panel over the world. */
export function Page({ title, children, ...screen }: PageProps): JSX.Element {
  return (
    <Screen {...screen} class={`page ${screen.class ?? ''}`}>
      <section class="panel">
        <h1>{title}</h1>
        {children}
      </section>
    </Screen>
  );
}

interface DialogProps extends Omit<PageProps, 'children'> {
  text?: string | undefined;
  /** The first is the default, so it must be the safe one. */
  choices: Choice[];
  children?: ComponentChildren;
}

/** A few words and a column of choices. */
export function Dialog({ text, choices, children, ...page }: DialogProps): JSX.Element {
  return (
    <Page {...page}>
      {text !== undefined && (
        <p class="words" role="status">
          {text}
        </p>
      )}
      {children}
      <div class="menu">
        {choices.map(({ label, onPress }, i) => (
          <Button key={i} first={i === 0} onPress={onPress}>
            {label}
          </Button>
        ))}
      </div>
    </Page>
  );
}
