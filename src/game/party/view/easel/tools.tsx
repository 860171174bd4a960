import type { JSX } from 'preact';
import { useSay, useServices } from '../../../ui/services.ts';
import { useWatched } from '../../../ui/watched.ts';
import type { EaselState } from './use-easel.ts';

const SIZES = [
  { size: 0, name: 'thin', width: 1.6 },
  { size: 1, name: 'medium', width: 3.4 },
  { size: 2, name: 'thick', width: 6 },
] as const;

const ERASER = (
  <g stroke="var(--s0)" stroke-width="1.4">
    <path d="M7.5 8.5L13 3l7 7-5.5 5.5z" fill="var(--r3)" />
    <path d="M7.5 8.5l7 7L11 19H7l-5-5z" fill="var(--s7)" />
  </g>
);
const BIN = <path d="M3.5 6h15M8.5 6V3h5v3M5.5 6l1 13.5h9l1-13.5M9.3 10v6M12.7 10v6" stroke-width="1.8" />;

/** Three thicknesses, the eraser and clear. The thickness is the eraser's too. */
export function Tools({ easel: { hand, sheet, tools, locked } }: { easel: EaselState }): JSX.Element {
  const say = useSay();
  const { sound } = useServices();
  const tool = useWatched(hand.tool);
  const steering = useWatched(hand.grip) !== 'away';

  function button(
    name: string,
    picture: JSX.Element,
    pressed: boolean | undefined,
    use: () => void,
  ): JSX.Element {
    function press(): void {
      sound.play(pressed === undefined ? 'erase' : 'digit');
      use();
      sheet.current?.focus();
      hand.hold('up');
    }
    return (
      <button
        key={name}
        type="button"
        class={`key ${pressed === undefined ? 'red' : ''}`}
        data-tool={name}
        aria-label={say(`party.easel.${name}`)}
        aria-pressed={pressed}
        disabled={locked}
        // While the D-pad steers the pencil, the circle button is the way here.
        tabIndex={steering || locked ? -1 : 0}
        onClick={press}
      >
        <svg viewBox="0 0 22 22" aria-hidden="true">
          {picture}
        </svg>
      </button>
    );
  }

  return (
    <div ref={tools} class="easel-tools" role="group" aria-label={say('party.easel.tools')}>
      {SIZES.map(({ size, name, width }) =>
        button(
          name,
          tool.erases ? (
            <circle cx="11" cy="11" r={2 + 1.2 * width} stroke-width="1.6" />
          ) : (
            <path d="M4 15C7 3 10 7 11 11s4 8 7-4" stroke-width={width} />
          ),
          tool.size === size,
          () => hand.choose({ size }),
        ),
      )}
      {button('eraser', ERASER, tool.erases, () => hand.choose({ erases: !tool.erases }))}
      {button('clear', BIN, undefined, () => {
        hand.clear();
        // Whoever wipes the sheet means to draw next.
        hand.choose({ erases: false });
      })}
    </div>
  );
}
