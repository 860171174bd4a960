export interface LayoutRules {
  /** Whether what does not fit may be scrolled to. */
  mayScroll: boolean;
  /** In CSS pixels. */
  leastTextSize: number;
}

/** Lists what is wrong with the layout of the screen. It runs in the page, so it can use nothing outside itself. */
export function layoutFaults({ mayScroll, leastTextSize }: LayoutRules): string[] {
  type Box = Record<'left' | 'top' | 'right' | 'bottom', number>;
  type Piece = { name: string; element: Element; box: Box; line?: Node };
  const CONTROLS = 'button, input, [role=slider]';
  const FRAMES = `${CONTROLS}, .panel, .plate, .card, .scroll, .device`;
  // A worksheet's preview is a picture of paper, which is not there to be read.
  const MINIATURE = '.preview > *';
  const SLACK = 1;

  // Whatever is sliding in is judged where it will come to rest.
  for (const animation of document.getAnimations())
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();

  const faults = new Set<string>();
  // In the tutorial, Tock's prompts stand beside the screen.
  const main = document.querySelector('.coached:has(main), main') as HTMLElement;
  const all = (selector: string): HTMLElement[] =>
    [...main.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => element.getClientRects().length > 0 && !element.closest(`.for-reader, ${MINIATURE}`),
    );
  const nameOf = (element: Element): string =>
    `<${element.getAttribute('class') ?? element.localName}> ${(element.ariaLabel ?? element.textContent).slice(0, 24)}`;
  const scrolls = (element: Element): boolean => /auto|scroll/.test(getComputedStyle(element).overflowY);
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isWithin = (a: Box, b: Box): boolean =>
    Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom) <= SLACK;

  function inside(element: Element, whole = false): Box {
    const outer = element.getBoundingClientRect();
    const left = outer.left + element.clientLeft;
    const top = outer.top + element.clientTop - (whole ? element.scrollTop : 0);
    const height = whole ? element.scrollHeight : element.clientHeight;
    return { left, top, right: left + element.clientWidth, bottom: top + height };
  }

  /** Notes what cuts a piece off, and gives the part of it that shows just now. */
  function shownPart(piece: Piece): Piece {
    let reach = piece.box;
    let shown = piece.box;
    let frame = piece.line ? piece.element : piece.element.parentElement;
    for (; frame && frame !== document.body; frame = frame.parentElement) {
      if (scrolls(frame)) {
        if (!isWithin(reach, inside(frame, true))) faults.add(`${piece.name} is cut off by ${nameOf(frame)}`);
        reach = inside(frame);
        shown = common(shown, reach);
      } else if (getComputedStyle(frame).overflowY !== 'visible' || frame.matches(FRAMES)) {
        if (!isWithin(reach, frame.getBoundingClientRect()))
          faults.add(`${piece.name} is cut off by ${nameOf(frame)}`);
      }
    }
    return { ...piece, box: shown };
  }

  const pieces: Piece[] = all(`${FRAMES}, [role=img]`).map((element) => ({
    name: nameOf(element),
    element,
    box: element.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
  for (let line = texts.nextNode(); line; line = texts.nextNode()) {
    const element = line.parentElement;
    if (!element || element.closest(`.for-reader, ${MINIATURE}`) || !line.textContent?.trim()) continue;
    const name = `"${line.textContent.slice(0, 24)}"`;
    const scale = element instanceof SVGGraphicsElement ? (element.getScreenCTM()?.a ?? 1) : 1;
    const size = parseFloat(getComputedStyle(element).fontSize) * scale;
    if (size < leastTextSize) faults.add(`${name} is only ${size} px`);
    const range = document.createRange();
    range.selectNodeContents(line);
    // A line's box has empty room above and below its letters.
    for (const { left, top, right, bottom } of range.getClientRects())
      pieces.push({
        name,
        element,
        line,
        box: { left, right, top: top + size / 4, bottom: bottom - size / 8 },
      });
  }

  const shown = pieces.map(shownPart);
  shown.forEach((a, i) => {
    for (const b of shown.slice(i + 1)) {
      const nested = a.line ? a.line === b.line : a.element.contains(b.element);
      const { left, top, right, bottom } = common(a.box, b.box);
      if (!nested && Math.min(right - left, bottom - top) > SLACK) faults.add(`${a.name} overlaps ${b.name}`);
    }
  });

  for (const field of all('input'))
    if (field.scrollWidth > field.clientWidth + SLACK)
      faults.add(`${nameOf(field)} is cut off by its own edge`);

  const scrollers = all('*').filter((part) => scrolls(part) && part.scrollHeight > part.clientHeight + SLACK);
  if (!mayScroll) for (const scroller of scrollers) faults.add(`${nameOf(scroller)} needs scrolling`);

  const places = all('*').map((part) => ({ part, top: part.scrollTop, left: part.scrollLeft }));
  for (const control of all(CONTROLS)) {
    if (scrollers.some((scroller) => scroller.contains(control))) control.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (!control.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
      faults.add(`${nameOf(control)} cannot be tapped`);
  }
  for (const { part, top, left } of places) part.scrollTo(left, top);
  return [...faults];
}
