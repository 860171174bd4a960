import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { Icon } from './glyph.tsx';
import { menuHints } from './hint-bar.tsx';
import { useMayRest } from './rest.ts';
import { Screen, type ScreenProps } from './screen.tsx';

export interface Choice {
  label: string;
  icon?: string;
  onPress: () => void;
}

interface PageProps extends ScreenProps {
  title: string;
  /** Decoration between the world and the panel. */
  behind?: JSX.Element;
}

/** A screen that is one gold-framed panel over the world. */
export function Page({ title, behind, children, ...screen }: PageProps): JSX.Element {
  useMayRest();
  return (
    <Screen {...screen} class={`page ${screen.class ?? ''}`}>
      {behind}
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
  const hints = menuHints({ several: choices.length > 1, back: page.onBack !== undefined });
  return (
    <Page hints={hints} {...page}>
      {text !== undefined && (
        <p class="words" role="status">
          {text}
        </p>
      )}
      {children}
      {choices.length > 0 && (
        <div class="menu">
          {choices.map(({ label, icon, onPress }, i) => (
            <Button key={i} first={i === 0} onPress={onPress}>
              {icon && <Icon name={icon} />}
              {label}
            </Button>
          ))}
        </div>
      )}
    </Page>
  );
}
