import type { ComponentChildren, JSX } from 'preact';

interface CardProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** A part of a page, under its own heading. The page's h1 belongs to the frame. */
export function Card({ title, class: extra = '', children }: CardProps): JSX.Element {
  return (
    <section class={`class-card ${extra}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Notice(props: { kind?: 'good' | 'bad'; children: ComponentChildren }): JSX.Element {
  const { kind, children } = props;
  return (
    <p class={`class-notice ${kind ? `is-${kind}` : ''}`} role={kind === 'bad' ? 'alert' : 'status'}>
      {children}
    </p>
  );
}

/** A table that scrolls sideways, by keyboard too, where the window is too narrow for it. */
export function Table(props: { label: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="class-scroll" role="group" aria-label={props.label} tabIndex={0}>
      <table class={`class-table ${props.class ?? ''}`}>{props.children}</table>
    </div>
  );
}
