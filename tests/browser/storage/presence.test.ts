import { expect } from 'chai';
import { cleanUp, inRoom, playing, replace, roomOf } from './device.ts';

afterEach(cleanUp);

const travel = (type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }));

describe('a page that is put away for the Back button', () => {
  it('gives up the write that it was making, and makes it again when it is back', async () => {
    const { device, store, id, saves } = await playing();
    const before = await device.dump();
    const statuses = [];
    store.onStatus((status) => statuses.push(status));

    const { put } = IDBObjectStore.prototype;
    const left = new Promise((resolve) => {
      const restore = replace(IDBObjectStore.prototype, 'put', function (...args) {
        restore();
        const request = put.apply(this, args);
        resolve(travel('pagehide'));
        return request;
      });
    });
    const saving = saves.save(inRoom('2,1'));
    await left;
    expect(await device.dump()).to.eql(before);

    travel('pageshow');
    expect(await saving).to.equal('saved');
    expect(await roomOf(store, id)).to.equal('2,1');
    expect(statuses).to.eql([]);
  });
});
