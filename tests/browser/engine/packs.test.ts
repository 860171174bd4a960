import { expect } from 'chai';
import * as z from 'zod/mini';
import { Packs, PackShelf } from '../../../src/storage/packs.ts';

const schema = z.object({ size: z.number() });
const realFetch = window.fetch;
const realOpen = IDBFactory.prototype.open;
const failure = (promise) =>
  promise.then(
    () => expect.fail('It should have been refused.'),
    (error) => error.message,
  );

let sites = 0;
let base;
/** The site's files by name, or null with no network. */
let site;
let fetched;

beforeEach(() => {
  base = new URL(`/site-${Date.now()}-${sites++}/`, location.href);
  site = { 'a-1.json': '{"size":1}', 'a-2.json': '{"size":2}', 'b-1.json': '{"size":3}' };
  fetched = [];
  window.fetch = async (address) => {
    if (!site) throw new TypeError('No network.');
    const file = address.replace(base.href, '');
    fetched.push(file);
    return new Response(site[file] ?? '', { status: file in site ? 200 : 404 });
  };
});

afterEach(() => {
  window.fetch = realFetch;
  IDBFactory.prototype.open = realOpen;
});

describe('the shelf of packs', () => {
  it('fetches each pack once, and a later visit reads them with no network', async () => {
    await new PackShelf(base).stock(['a-1.json']);
    await new PackShelf(base).stock(['a-1.json', 'b-1.json']);
    expect(fetched).to.eql(['a-1.json', 'b-1.json']);
    site = null;
    expect(await new PackShelf(base).read('b-1.json', schema)).to.eql({ size: 3 });
  });

  it('keeps a pack that it fetched to read', async () => {
    await new PackShelf(base).read('a-1.json', schema);
    site = null;
    expect(await new PackShelf(base).read('a-1.json', schema)).to.eql({ size: 1 });
  });

  it('replaces a bad copy', async () => {
    const shelf = new PackShelf(base);
    site['a-1.json'] = '{"size":"torn"}';
    await shelf.stock(['a-1.json']);
    site['a-1.json'] = '{"size":1}';
    expect(await shelf.read('a-1.json', schema)).to.eql({ size: 1 });
    site = null;
    expect(await shelf.read('a-1.json', schema)).to.eql({ size: 1 });
  });

  it('refuses a missing pack and a network’s sign-in page, and keeps the old release', async () => {
    const shelf = new PackShelf(base);
    await shelf.stock(['a-1.json']);
    expect(await failure(shelf.stock(['c-1.json']))).to.equal('c-1.json could not be fetched (404).');
    site['a-2.json'] = '<html>Sign in</html>';
    await failure(shelf.stock(['a-2.json']));
    site = null;
    expect(await failure(shelf.read('a-2.json', schema))).to.equal('No network.');
    expect(await shelf.read('a-1.json', schema)).to.eql({ size: 1 });
  });

  it('discards old packs, but not those of another copy of the app', async () => {
    const [shelf, other] = [new PackShelf(base), new PackShelf(new URL('other/', base))];
    site['other/a-1.json'] = '{"size":9}';
    await shelf.stock(['a-1.json', 'a-2.json']);
    await other.stock(['a-1.json']);
    await shelf.discardAllBut(['a-2.json']);
    site = null;
    expect(await shelf.read('a-2.json', schema)).to.eql({ size: 2 });
    expect(await failure(shelf.read('a-1.json', schema))).to.equal('No network.');
    expect(await other.read('a-1.json', schema)).to.eql({ size: 9 });
  });

  it('reads from the network when storage is blocked, but never claims to be stocked', async () => {
    IDBFactory.prototype.open = () => {
      throw new Error('Blocked.');
    };
    const { warn } = console;
    const warned = new Promise((resolve) => (console.warn = resolve));
    expect(await new PackShelf(base).read('a-1.json', schema)).to.eql({ size: 1 });
    await warned;
    console.warn = warn;
    expect(await failure(new PackShelf(base).stock(['a-1.json']))).to.equal('Blocked.');
  });
});

describe('a release’s packs', () => {
  it('are read once, and tried again after a failure', async () => {
    const packs = new Packs(new PackShelf(base), { a: 'a-2.json' });
    const files = site;
    site = null;
    await failure(packs.load('a', schema));
    site = files;
    const [first, second] = await Promise.all([packs.load('a', schema), packs.load('a', schema)]);
    expect(first).to.equal(second).and.eql({ size: 2 });
    expect(fetched).to.eql(['a-2.json']);
    expect(() => packs.load('z', schema)).to.throw('no pack named "z"');
  });

  it('are not held in memory when they are only read', async () => {
    const packs = new Packs(new PackShelf(base), { a: 'a-2.json' });
    const first = await packs.read('a', schema);
    expect(await packs.read('a', schema))
      .to.eql({ size: 2 })
      .and.not.equal(first);
  });
});
