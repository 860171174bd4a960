import type { JSX } from 'preact';
import './styles/confetti.css';

const COLORS = ['y2', 'r3', 't4', 'p3', 'g4', 's7', 'b3'];
const PIECES = 45;

/** Paper that falls behind a screen. Steps that share no factor with 100 scatter it without chance. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti">
      {Array.from({ length: PIECES }, (_, i) => (
        <span
          key={i}
          style={{
            left: `${(i * 37) % 100}%`,
            top: `${(i * i * 13 + i * 7) % 100}%`,
            background: `var(--${COLORS[i % COLORS.length]})`,
            animationDelay: `${-((i * 29) % 100) * 0.03}s`,
          }}
        />
      ))}
    </div>
  );
}
