export interface TargetRules {
  /** In CSS pixels, across and down. */
  least: number;
  /** Selectors of what may be any size. */
  exempt: string[];
}

/**
 * Lists what is too small for a finger. It runs in the page, and measures where a touch lands, so what covers
 * or cuts off a control counts against it, and a label or a margin that takes touches for it counts for it.
 */
export function targetFaults({ least, exempt }: TargetRules): string[] {
  const CONTROLS = 'button, a[href], input, select, textarea, summary, [role=slider], [data-step]';
  const invitesTouch = (element: Element | null): boolean =>
    element !== null && getComputedStyle(element).cursor === 'pointer';
  const everything = [...document.body.querySelectorAll('*')];
  const targets = everything.filter(
    (element) =>
      (element.matches(CONTROLS) || (invitesTouch(element) && !invitesTouch(element.parentElement))) &&
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.matches(['.for-reader', ...exempt].join()),
  );

  function sizeOf(target: Element): number[] {
    const parts = [target, ...((target as HTMLInputElement).labels ?? [])];
    const { x, y, width, height } = (target.closest('label') ?? target).getBoundingClientRect();
    const hits = (across: number, down: number): boolean => {
      const hit = document.elementFromPoint(
        Math.floor(x + width / 2) + across,
        Math.floor(y + height / 2) + down,
      );
      return parts.some((part) => part.contains(hit));
    };
    /** How many pixels from the middle a touch still lands, up to `most`. */
    function reach(across: number, down: number, most: number): number {
      if (hits(across * most, down * most)) return most;
      let [near, far] = [0, most];
      while (far - near > 1) {
        const between = Math.floor((near + far) / 2);
        if (hits(across * between, down * between)) near = between;
        else far = between;
      }
      return near;
    }
    function span(across: number, down: number): number {
      const ahead = reach(across, down, least / 2);
      const behind = reach(-across, -down, least - 1 - ahead);
      return ahead + 1 + behind < least ? reach(across, down, least - 1 - behind) + 1 + behind : least;
    }
    return hits(0, 0) ? [span(1, 0), span(0, 1)] : [0, 0];
  }

  const places = [document.documentElement, ...everything]
    .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
    .map((part) => ({ part, top: part.scrollTop, left: part.scrollLeft }));
  const isSmall = (size: number[]): boolean => Math.min(...size) < least;
  const faults = targets.flatMap((target) => {
    if (!isSmall(sizeOf(target))) return [];
    target.scrollIntoView({ block: 'center', inline: 'center' });
    const size = sizeOf(target);
    const name = `<${target.getAttribute('class') ?? target.localName}> ${(target.ariaLabel ?? target.textContent).slice(0, 24)}`;
    return isSmall(size) ? [`${name} takes a touch on only ${size.join('x')} px`] : [];
  });
  for (const { part, top, left } of places) part.scrollTo(left, top);
  return [...new Set(faults)];
}
