import { BINDABLE } from '../formats/controls.ts';
import type { Bindable, Controls, PadBindings, PadControl } from '../formats/controls.ts';
import { isDirection } from './actions.ts';
import type { Remover } from './actions.ts';
import type { Input } from './input.ts';
import { controlName, padBindings } from './pad-layouts.ts';
import type { PadModel } from './pad-layouts.ts';

export interface PadSetup {
  /** The action being asked for; null when the set-up is complete. */
  asking: Bindable | null;
  /** The controls given so far, in the order of `BINDABLE`. */
  given: PadControl[];
  /** The action that already has the control just pressed, when that press was refused. */
  usedBy: Bindable | null;
}

export const NEW_PAD_SETUP: PadSetup = { asking: BINDABLE[0], given: [], usedBy: null };

function ownerOf(given: PadControl[], control: PadControl): Bindable | undefined {
  return BINDABLE.find((action, step) => {
    const other = given[step];
    if (!other) return false;
    // An axis given as a button is a trigger, whose other end is only the trigger coming back up.
    const isTrigger = other.kind === 'axis' && control.kind === 'axis' && !isDirection(action);
    return isTrigger ? other.index === control.index : controlName(other) === controlName(control);
  });
}

export function answerPadSetup(setup: PadSetup, control: PadControl): PadSetup {
  if (!setup.asking) return setup;
  const usedBy = ownerOf(setup.given, control);
  if (!usedBy) {
    const given = [...setup.given, control];
    return { asking: BINDABLE[given.length] ?? null, given, usedBy: null };
  }
  // A pad with four buttons has none left for pause, so there a used button means "skip".
  const isButton =
    !isDirection(usedBy) && setup.given.some((other) => controlName(other) === controlName(control));
  return setup.asking === 'pause' && isButton
    ? { ...setup, asking: null, usedBy: null }
    : { ...setup, usedBy };
}

export function finishPadSetup(controls: Controls, pad: PadModel, { given }: PadSetup): Controls {
  const usual = padBindings({ ...controls, pads: [] }, pad);
  const entries = BINDABLE.map((action, step) => {
    // A standard pad's stick goes on steering beside its D-pad, unless the stick was given a job.
    const stick = usual[action].filter((control) => pad.standard && control.kind === 'axis');
    return [action, [...given.slice(step, step + 1), ...stick.filter((control) => !ownerOf(given, control))]];
  });
  const others = controls.pads.filter(({ id }) => id !== pad.id);
  return {
    ...controls,
    pads: [...others, { id: pad.id, bindings: Object.fromEntries(entries) as PadBindings }],
  };
}

export interface PadSetupRun {
  controls: Controls;
  /** Left out, the first pad to be pressed is the one that is set up. */
  pad?: PadModel | undefined;
  /** Called with the first question, and after every press but the last. */
  onStep(setup: PadSetup): void;
  /** Gets the new controls, or null if the player backed out, waited or unplugged the pad. */
  onEnd(controls: Controls | null): void;
}

/** Asks for each action in turn. The remover abandons the set-up without calling `onEnd`. */
export function runPadSetup(input: Pick<Input, 'capturePad'>, run: PadSetupRun): Remover {
  let cancel: Remover;
  function ask(setup: PadSetup, pad: PadModel | undefined): void {
    cancel = input.capturePad((press) => {
      if (!press) {
        run.onEnd(pad && setup.asking === 'pause' ? finishPadSetup(run.controls, pad, setup) : null);
        return;
      }
      const next = answerPadSetup(setup, press.control);
      if (next.asking) ask(next, press.pad);
      else run.onEnd(finishPadSetup(run.controls, press.pad, next));
    }, pad?.id);
    run.onStep(setup);
  }
  ask(NEW_PAD_SETUP, run.pad);
  return () => cancel();
}
