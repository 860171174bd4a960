import { KEYS } from '../../src/formats/level.ts';
import type { Direction } from '../../src/input/actions.ts';
import type { Sight } from './sight.ts';
import type { Say } from './words.ts';

/** Clockwise, so that a place in this list is a number of quarter turns. */
const TURNS: Direction[] = ['up', 'right', 'down', 'left'];

/** A room's place, counted from where the explorer began. A step across is worth more than any level is tall. */
type Place = number;
const STEPS = [-1, 1000, 1, -1000];

/** Finds its way about one level as a child with a pencil would: by the wrist's arrows, and by counting steps. */
export class Explorer {
  private place: Place = 0;
  private heading = 0;
  /** The ways out of each room seen, with the name of the key that each needs. */
  private readonly rooms = new Map<Place, { heading: number; to: Place; key: string | undefined }[]>();

  constructor(private readonly say: Say) {}

  /** The next press toward the nearest room not yet seen. It takes for granted that the press is made. */
  next(sight: Sight): Direction {
    this.note(sight);
    const heading = this.headingToUnseen(sight.carried);
    const quarters = (heading - this.heading + 4) % 4;
    // A step at a sealed door only brings up its puzzle.
    const isSealed = sight.use === this.say('use.puzzle');
    if (quarters === 0 && !isSealed) this.place += STEPS[heading] ?? 0;
    this.heading = heading;
    return TURNS[quarters] ?? 'up';
  }

  private note({ ways }: Sight): void {
    const exits = TURNS.flatMap((turn, quarters) => {
      if (ways[turn] === this.say(`way.${turn}`, { way: { key: 'way.wall' } })) return [];
      const heading = (this.heading + quarters) % 4;
      const key = KEYS.map((id) => this.say(`quest.key.${id}`)).find((name) => ways[turn].includes(name));
      return [{ heading, to: this.place + (STEPS[heading] ?? 0), key }];
    });
    this.rooms.set(this.place, exits);
  }

  private headingToUnseen(carried: string[]): number {
    const firstSteps = new Map<Place, number | null>([[this.place, null]]);
    for (const [place, first] of firstSteps) {
      for (const { heading, to, key } of this.rooms.get(place) ?? []) {
        if (firstSteps.has(to) || (key && !carried.includes(key))) continue;
        if (!this.rooms.has(to)) return first ?? heading;
        firstSteps.set(to, first ?? heading);
      }
    }
    throw new Error('Every room within reach has been seen, and none has the way out.');
  }
}
