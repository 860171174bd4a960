import type { Remover } from './actions.ts';

export interface Signal<Value> {
  on(callback: (value: Value) => void): Remover;
  emit(value: Value): void;
}

export function createSignal<Value = void>(): Signal<Value> {
  const callbacks = new Set<(value: Value) => void>();
  return {
    on(callback) {
      callbacks.add(callback);
      return () => void callbacks.delete(callback);
    },
    emit: (value) => [...callbacks].forEach((callback) => callback(value)),
  };
}

type EventMap = WindowEventMap & DocumentEventMap;
type Handlers = { [Type in keyof EventMap]?: (event: EventMap[Type]) => void };

export function addHandlers(target: EventTarget, handlers: Handlers, capture = false): Remover {
  const entries = Object.entries(handlers) as [string, EventListener][];
  for (const [type, handler] of entries) target.addEventListener(type, handler, capture);
  return () => entries.forEach(([type, handler]) => target.removeEventListener(type, handler, capture));
}

export function removeAll(...removers: Remover[]): Remover {
  return () => removers.forEach((remove) => remove());
}
