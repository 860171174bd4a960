/**
 * Lists what would stop a player who has only buttons. It runs in the page, and presses the XO's D-pad
 * there, since a screen of thirty keys takes over a hundred presses.
 */
export function focusFaults(): string[] {
  const D_PAD = { Numpad8: 'ArrowUp', Numpad2: 'ArrowDown', Numpad4: 'ArrowLeft', Numpad6: 'ArrowRight' };
  const nameOf = (element: Element): string => `"${element.ariaLabel ?? element.textContent}"`;
  const controls = [
    ...document.querySelectorAll<HTMLElement>('main button, main input, main textarea, main [tabindex]'),
  ].filter(
    (control) =>
      control.tabIndex >= 0 && !control.matches('[data-tab-only]') && control.getClientRects().length > 0,
  );
  if (controls.length === 0) return [];
  const start = controls.find((control) => control === document.activeElement);
  if (!start) return ['no control has the focus'];

  const faults: string[] = [];
  const ringed = controls.filter(
    (control) =>
      getComputedStyle(control, '::after').content !== 'none' ||
      getComputedStyle(control).outlineStyle !== 'none' ||
      // A grid shows the focus on its cursor.
      [...control.querySelectorAll('.cursor')].some(
        (cursor) => getComputedStyle(cursor).boxShadow !== 'none',
      ),
  );
  if (ringed.length !== 1 || ringed[0] !== start) faults.push(`${ringed.length} controls look focused`);

  const reached = new Set<Element | null>([start]);
  for (const from of reached) {
    if (!(from instanceof HTMLElement)) continue;
    for (const [code, key] of Object.entries(D_PAD)) {
      // Left and right would change a setting, or turn a list's page.
      if ((from.role === 'slider' || document.querySelector('main .pager')) && /Left|Right/.test(key))
        continue;
      from.focus();
      // A long page is scrolled to its end before the focus wraps.
      for (let presses = 0; presses < 10 && document.activeElement === from; presses++)
        for (const type of ['keydown', 'keyup']) from.dispatchEvent(new KeyboardEvent(type, { code, key }));

      const to = document.activeElement ?? from;
      const { x, y, width, height } = to.getBoundingClientRect();
      if (to !== from && !to.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        faults.push(`${nameOf(to)} is out of sight when it has the focus`);
      reached.add(to);
    }
  }
  start.focus();
  const missed = controls.filter((control) => !reached.has(control));
  return [...new Set(faults), ...missed.map((control) => `the D-pad does not reach ${nameOf(control)}`)];
}
