import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Art } from '../../../../engine/sprites.ts';
import { useCel, type Showing } from '../../../ui/cel.ts';
import './parts.css';

export const PartyArt = createContext<Art | null>(null);

interface Props extends Showing {
  /** Gives it its size. */
  class: string;
}

/** A sprite that plays its clip. It is decoration to a screen reader. */
export function Cel({ class: name, ...showing }: Props): JSX.Element {
  const canvas = useCel(useContext(PartyArt), showing);
  return <canvas ref={canvas} class={`sprite ${name}`} aria-hidden="true" />;
}
