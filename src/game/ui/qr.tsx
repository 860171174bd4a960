import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The blank margin, in modules, that scanners expect. */
const QUIET_ZONE = 4;

/** One stroke for each run of dark modules in a row. */
function outline(rows: boolean[][]): string {
  return rows
    .flatMap((row, y) =>
      [...row.map(Number).join('').matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
    )
    .join('');
}

/** A QR code, black on white in every theme. It is square, and as large as its styles make `.qr`. */
export function Qr({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const code = encode(text, { ecc: 'L', boostEcc: true, border: QUIET_ZONE });
    return { size: code.size, path: outline(code.data) };
  }, [text]);
  return (
    <svg
      class="qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} stroke="#000" />
    </svg>
  );
}
