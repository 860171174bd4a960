import type { CDPSession } from '@playwright/test';
import { scriptOf } from './script.ts';
import type { Tab } from './tab.ts';

declare const speech: string[];

/** One thing in the accessibility tree. */
export interface Item {
  role: string;
  name: string;
  focused: boolean;
  node: number | undefined;
}

const CONTROLS = ['button', 'radio', 'textbox'];
const MOST_TABS = 80;

/**
 * Runs in the page, and notes what the most reserved of screen readers would say unasked: an alert at any time, but
 * another live region only when it changes after it has appeared, and a slider's new value while it has the focus.
 */
function listen(): void {
  const LIVE = '[role=alert], [role=status], [role=log], [aria-live=polite], output';
  const said: string[] = [];
  const wordsOf = (node: Node): string => {
    if (!(node instanceof Element)) return node.textContent ?? '';
    if (node.matches('[aria-hidden=true]')) return '';
    const words = [...node.childNodes].map(wordsOf).join('');
    return node.matches('p, div, li') ? ` ${words} ` : words;
  };
  const regionOf = (node: Node): Element | null | undefined =>
    (node instanceof Element ? node : node.parentElement)?.closest(LIVE);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const spoken = new Set<Node>();
    for (const { target, addedNodes, type } of changes) {
      const region = regionOf(target);
      if (region?.matches('[role=log]')) addedNodes.forEach((line) => spoken.add(line));
      else if (region && !added.some((node) => node.contains(region))) {
        if (addedNodes.length > 0 || type === 'characterData') spoken.add(region);
      }
      for (const node of addedNodes) {
        if (!(node instanceof Element)) continue;
        const alerts = [node, ...node.querySelectorAll('*')].filter((one) => one.matches('[role=alert]'));
        alerts.forEach((alert) => spoken.add(alert));
      }
    }
    said.push(...[...spoken].map((node) => wordsOf(node).replace(/\s+/g, ' ').trim()).filter(Boolean));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  new MutationObserver((changes) => {
    const focused = document.activeElement;
    if (changes.some(({ target }) => target === focused))
      said.push(focused?.getAttribute('aria-valuetext') ?? '');
  }).observe(document.body, { subtree: true, attributeFilter: ['aria-valuetext'] });
  Object.assign(window, { speech: said });
}

/** Stands in for a screen reader. It has Chromium's accessibility tree and the live regions, and no arrow keys. */
export class ScreenReader {
  /** All that has been said so far. */
  readonly transcript: string[] = [];
  private told = 0;

  private constructor(
    readonly tab: Tab,
    private readonly devTools: CDPSession,
    private readonly by: 'click' | 'tab',
  ) {}

  /** `by` is how it works a control: with a click that no pointer made, or with Tab and Enter. It lasts until a reload. */
  static async start(tab: Tab, by: 'click' | 'tab'): Promise<ScreenReader> {
    await tab.page.evaluate(scriptOf(listen));
    return new ScreenReader(tab, await tab.page.context().newCDPSession(tab.page), by);
  }

  /** In reading order, and without the log of what has been said. */
  async tree(): Promise<Item[]> {
    const { nodes } = await this.devTools.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    function read(id: string): Item[] {
      const node = byId.get(id);
      if (!node || ['log', 'InlineTextBox'].includes(node.role?.value)) return [];
      const item = {
        role: node.role?.value ?? '',
        name: String(node.name?.value ?? '')
          .replace(/\s+/g, ' ')
          .trim(),
        focused: node.properties?.some(({ name, value }) => name === 'focused' && value.value) ?? false,
        node: node.backendDOMNodeId,
      };
      // A reader does not browse inside these.
      const isClosed = ['application', 'image', 'slider', 'button'].includes(item.role);
      return [...(node.ignored ? [] : [item]), ...(isClosed ? [] : (node.childIds ?? []).flatMap(read))];
    }
    return (nodes[0]?.childIds ?? []).flatMap(read);
  }

  /** The names of everything, or of everything in one role. */
  async names(role?: string): Promise<string[]> {
    return (await this.tree()).flatMap((item) =>
      item.name && item.role === (role ?? item.role) ? item.name : [],
    );
  }

  async focus(): Promise<Item | undefined> {
    return (await this.tree()).find(({ focused }) => focused);
  }

  /** What has been said since this was last asked. */
  async heard(): Promise<string[]> {
    const lines = await this.tab.page.evaluate((from) => speech.slice(from), this.told);
    this.told += lines.length;
    this.transcript.push(...lines);
    return lines;
  }

  /** Works the control that has this name, or else the first whose name begins so. */
  async press(name: string): Promise<void> {
    const controls = (await this.tree()).filter(({ role }) => CONTROLS.includes(role));
    const control =
      controls.find((one) => one.name === name) ?? controls.find((one) => one.name.startsWith(name));
    if (!control?.node)
      throw new Error(`There is no "${name}" among: ${controls.map((one) => one.name).join(' | ')}`);
    const { object } = await this.devTools.send('DOM.resolveNode', { backendNodeId: control.node });
    const call = async (functionDeclaration: string): Promise<unknown> =>
      (
        await this.devTools.send('Runtime.callFunctionOn', {
          objectId: object.objectId ?? '',
          functionDeclaration,
        })
      ).result.value;
    if (this.by === 'click') await call('function () { this.click() }');
    else {
      for (let tabs = 0; !(await call('function () { return this === document.activeElement }')); tabs++) {
        if (tabs > MOST_TABS) throw new Error(`Tab does not reach "${name}".`);
        await this.tab.page.keyboard.press('Tab');
      }
      await this.tab.page.keyboard.press('Enter');
    }
    await this.tab.settle();
  }

  /** Works the controls that these messages name, one after another. */
  async choose(...keys: string[]): Promise<void> {
    for (const key of keys) await this.press(this.tab.say(key));
  }
}
