import type { Message, MessageParams } from '../../../../text/message.ts';

export function message(key: string, params?: MessageParams): Message {
  return params ? { key, params } : { key };
}

/** Whole sentences, one after another. */
export function sentences(...all: Message[]): Message {
  return all.reduce((first, next) => message('maths.sentences', { first, next }));
}

/** The last step of a working, which states the fact that it has reached. */
export function so(fact: Message): Message {
  return message('maths.step.so', { fact });
}
