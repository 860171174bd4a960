import * as z from 'zod/mini';

/** The actions that a player can bind, in the order in which a pad's set-up asks for them. */
export const BINDABLE = ['up', 'down', 'left', 'right', 'check', 'x', 'square', 'circle', 'pause'] as const;
export type Bindable = (typeof BINDABLE)[number];

/** How far a stick may lean, as a share of its travel, and still count as resting. */
export const DEAD_ZONE_RANGE = { min: 0.1, max: 0.7 } as const;

const name = z.string().check(z.minLength(1), z.maxLength(300));
const index = z.int().check(z.gte(0));

/** `code` is the key's place on the keyboard; `label` is what its cap says there, once that is known. */
const keySchema = z.object({ code: name, label: z.optional(name) });

const padControlSchema = z.union([
  z.object({ kind: z.literal('button'), index }),
  z.object({ kind: z.literal('axis'), index, sign: z.literal([-1, 1]) }),
  // A hat reports all of a D-pad on one axis, from -1 for up, clockwise in eight steps, to 1.
  z.object({ kind: z.literal('hat'), index, value: z.number().check(z.gte(-1), z.lte(1)) }),
]);

const action = z.enum(BINDABLE);

export const controlsSchema = z.object({
  mode: z.enum(['auto', 'gb', 'pc']),
  deadZone: z.number().check(z.gte(DEAD_ZONE_RANGE.min), z.lte(DEAD_ZONE_RANGE.max)),
  keys: z.record(action, z.array(keySchema).check(z.minLength(1))),
  /** Only pads that the player has set up are listed. A small pad may have nothing left for pause. */
  pads: z.array(z.object({ id: z.string(), bindings: z.record(action, z.array(padControlSchema)) })),
});

export type Controls = z.infer<typeof controlsSchema>;
export type Key = z.infer<typeof keySchema>;
export type PadControl = z.infer<typeof padControlSchema>;
export type PadBindings = Record<Bindable, PadControl[]>;

export const DEFAULT_CONTROLS: Controls = {
  mode: 'auto',
  deadZone: 0.3,
  keys: {
    up: [{ code: 'ArrowUp' }, { code: 'KeyW' }],
    down: [{ code: 'ArrowDown' }, { code: 'KeyS' }],
    left: [{ code: 'ArrowLeft' }, { code: 'KeyA' }],
    right: [{ code: 'ArrowRight' }, { code: 'KeyD' }],
    check: [{ code: 'Enter' }, { code: 'Space' }],
    x: [{ code: 'Escape' }],
    square: [{ code: 'KeyM' }],
    circle: [{ code: 'KeyO' }],
    pause: [{ code: 'KeyP' }],
  },
  pads: [],
};
