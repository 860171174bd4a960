import { TICK_MS } from '../../../../src/engine/core/rules.ts';
import { Run } from '../../../../src/engine/core/run.ts';
import { STARTING_MS } from '../../../../src/game/party/rules/pace.ts';
import { partyRules } from '../../../../src/game/party/rules/party.ts';
import { Hosting } from '../../../../src/game/party/view/host/hosting.ts';
import { Kept } from '../../../../src/game/party/view/host/kept.ts';
import { Watched } from '../../../../src/game/ui/watched.ts';

const TERMS = ['cat', 'ladder', 'house', 'star', 'tree'].map((id) => ({
  ...{ id, group: id, names: [id] },
  ...{ asked: true, drawn: true },
}));

export const ROOM = { code: 'BDGHJK', token: 'secret', addresses: [] };

/** Holds so many characters, and then throws as a browser's does. */
export function fakeStorage(room = Infinity) {
  const items = new Map();
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > room) throw new Error('Full.');
      items.set(key, value);
    },
  };
}

/** A main screen with the real rules. The link, the AI and time are the test's to work. */
export async function host({
  storage = fakeStorage(),
  reach = () => storage,
  room = ROOM,
  ...settings
} = {}) {
  const [told, looks, commissions, links] = [[], [], [], []];
  const commands = [];
  let [run, report] = [null, null];
  const rules = {
    failed: new Watched(false),
    async open(setup, listener) {
      [run, report] = [new Run(partyRules, setup, 7), listener];
      report({ tick: 0, events: [], view: run.view() });
    },
    send: (command) => void commands.push(command),
    tick: () => run.state.tick,
    close: () => void (report = () => undefined),
  };
  function openLink(token, ears) {
    const link = {
      ...{ token, ears, state: 'open' },
      send: (seat, message) => void told.push({ seat, ...message }),
      end: () => void (link.state = 'ended'),
      close: () => void (link.state = 'closed'),
    };
    links.push(link);
    return link;
  }
  const minds = {
    look: (drawing, word) =>
      new Promise((resolve, fail) =>
        looks.push({ drawing, word, fail, answer: (right) => resolve({ words: [], right }) }),
      ),
    async draw(word, seed) {
      commissions.push({ word, seed });
      return [{ width: 5, points: [1, 1, 9, 9] }];
    },
  };
  const hosting = await Hosting.open(
    { rules, openLink, minds, kept: new Kept(reach), onEvent: () => undefined },
    { settings: { mode: 'draw', rounds: 2, picks: false, ...settings }, terms: TERMS, spareNames: ['Otter'] },
  );

  function playTo(tick) {
    const events = run.advance(tick, commands.splice(0));
    report({ tick, events, view: run.view() });
  }
  const rig = {
    ...{ hosting, told, looks, commissions, links, storage },
    view: () => hosting.view.value,
    ears: () => links.at(-1).ears,
    player: (seat) => rig.view().players.find((player) => player.seat === seat),
    drawing: (seat) => hosting.sheets.of(rig.player(seat)).value,
    async settle() {
      do {
        if (commands.length > 0) playTo(run.state.tick + 1);
        await new Promise(setImmediate);
      } while (commands.length > 0);
    },
    async wait(ms) {
      const end = run.state.tick + Math.ceil(ms / TICK_MS);
      while (run.state.tick < end) playTo(Math.min(end, run.nextTick() ?? end));
      await rig.settle();
    },
    /** It is about the sheet in hand, unless it names another. */
    hear: (seat, message) => rig.ears().onMessage(seat, { sheet: rig.player(seat)?.sheet ?? 0, ...message }),
    ink: (seat, x = 10, more = {}) =>
      rig.hear(seat, { kind: 'ink', inks: [{ kind: 'line', width: 5, points: [x, 0, x, 99] }], ...more }),
    async say(seat, message) {
      rig.hear(seat, message);
      await rig.settle();
    },
    async send(command) {
      hosting.send(command);
      await rig.settle();
    },
    async join(...seats) {
      for (const seat of seats) await rig.say(seat, { kind: 'hello', name: seat });
    },
    async play(...seats) {
      await rig.join(...seats);
      await rig.send({ kind: 'start' });
      await rig.wait(STARTING_MS);
    },
    async win(seat) {
      rig.ink(seat);
      await rig.say(seat, { kind: 'claim' });
      looks.at(-1).answer(true);
      await rig.settle();
    },
  };
  rig.ears().onStatus('open', room);
  return rig;
}
