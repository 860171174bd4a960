export type MessageParams = Record<string, string | number | Message>;

/** Something to say, before it is put into the player's language. A parameter may be a message itself. */
export interface Message {
  key: string;
  params?: MessageParams;
}

/** One language's messages, by key. */
export type Catalog = Record<string, string>;
