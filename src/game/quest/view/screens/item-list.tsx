import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { Glyph } from '../../../ui/glyph.tsx';
import { useSay } from '../../../ui/services.ts';
import '../styles/item-list.css';

/** With less room than this many lines of text, pages would hold a row or two each, and the list scrolls instead. */
const LEAST_LINES = 10;

/** Shares a list's rows among pages of the most height that it can have, and holds it at that height. */
function paginate(list: HTMLElement, rows: HTMLElement[], unpaged: boolean): HTMLElement[][] {
  list.style.height = '';
  list.parentElement?.classList.remove('whole');
  for (const row of rows) row.hidden = false;
  const { paddingTop, fontSize } = getComputedStyle(list);
  const room = list.clientHeight - 2 * parseFloat(paddingTop);
  if (unpaged || list.scrollHeight <= list.clientHeight || room < LEAST_LINES * parseFloat(fontSize)) {
    list.parentElement?.classList.add('whole');
    return [rows];
  }
  const pages: HTMLElement[][] = [];
  let end = -Infinity;
  for (const row of rows) {
    if (row.offsetTop + row.offsetHeight > end) {
      end = row.offsetTop + room;
      pages.push([]);
    }
    pages[pages.length - 1]?.push(row);
  }
  list.style.height = `${list.clientHeight}px`;
  return pages;
}

interface Props {
  /** The keys of the items. It opens on the page of the one that is `first`. */
  children: ComponentChildren;
  /** Stands beside the keys that turn the pages. */
  foot?: ComponentChildren;
}

/** Items, as many at a time as fit. How many that is depends on the language, so the rows are measured. */
export function ItemList({ children, foot }: Props): JSX.Element {
  const say = useSay();
  const list = useRef<HTMLDivElement>(null);
  const keys = useRef<HTMLDivElement>(null);
  const wanted = useRef<number | null>(null);
  const unpagedAt = useRef('');
  const [{ page, pages }, show] = useState({ page: 0, pages: 1 });

  function fit(): void {
    if (!list.current) return;
    const rows = [...list.current.children] as HTMLElement[];
    const height = list.current.closest('.screen-body')?.clientHeight;
    const setting = [innerWidth, height, getComputedStyle(list.current).fontSize, rows.length].join();
    const all = paginate(list.current, rows, unpagedAt.current === setting);
    // The arrows may have taken the room that pages need. Their going must not bring the pages back, without end.
    if (pages > 1 && all.length === 1) unpagedAt.current = setting;
    const pageWith = (selector: string): number =>
      all.findIndex((some) => some.some((row) => row.matches(selector)));
    const choices = [pageWith(':focus'), wanted.current ?? pageWith('[data-default]'), 0];
    const open = Math.min(all.length - 1, choices.find((choice) => choice >= 0) ?? 0);
    for (const row of rows) row.hidden = !all[open]?.includes(row);
    wanted.current = open;
    show((now) => (now.page === open && now.pages === all.length ? now : { page: open, pages: all.length }));
  }
  useLayoutEffect(fit);
  useLayoutEffect(() => {
    // The first changes with the size of the text, and the second with the window's.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    for (const part of [keys.current, list.current?.closest('.screen-body')])
      if (part) observer.observe(part);
    return () => observer.disconnect();
  }, []);

  function arrow(by: number, label: string): JSX.Element | false {
    function turn(): void {
      // Safari does not move the focus to a key that is tapped, and a row that kept it would hold its page open.
      list.current?.querySelector<HTMLElement>(':focus')?.blur();
      wanted.current = (page + by + pages) % pages;
      fit();
    }
    return (
      pages > 1 && (
        <Button class="blue turn-page" effect="page" label={say(label)} onPress={turn}>
          <Glyph name={by < 0 ? 'previous' : 'next'} />
        </Button>
      )
    );
  }
  return (
    <div class="item-list">
      <div ref={list} class="menu item-rows">
        {children}
      </div>
      <div ref={keys} class="item-foot">
        {foot}
        {arrow(-1, 'practice.page-before')}
        {pages > 1 && <span role="status">{say('practice.page', { page: page + 1, pages })}</span>}
        {arrow(1, 'practice.page-after')}
      </div>
    </div>
  );
}
