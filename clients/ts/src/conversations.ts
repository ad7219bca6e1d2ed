// The recent messages of each session, for a host that does not hand them over with a call.

import type { ChatMessage } from "./calls.js";

/** In characters, which keeps a session under the server's 16 MiB, and is more than a model's context holds. */
const maxSize = { session: 4 << 20, all: 64 << 20 };
/** What a message costs besides its text. It keeps a session under the server's 10,000 messages. */
const messageSize = 512;

interface Session {
  readonly messages: { readonly message: ChatMessage; readonly size: number }[];
  size: number;
}

/** Conversations by key. A long one loses its oldest messages, and those that have been idle longest are forgotten. */
export class Conversations {
  /** The one that was last added to comes last. */
  readonly #sessions = new Map<string, Session>();
  #size = 0;

  get(key: string): ChatMessage[] {
    return this.#sessions.get(key)?.messages.map(({ message }) => message) ?? [];
  }

  add(key: string, ...messages: ChatMessage[]): void {
    const session = this.#sessions.get(key) ?? { messages: [], size: 0 };
    this.forget(key);
    for (const message of messages) {
      const size = messageSize + JSON.stringify(message).length;
      session.messages.push({ message, size });
      session.size += size;
    }
    while (session.size > maxSize.session && session.messages.length > 1) {
      session.size -= session.messages.shift()?.size ?? 0;
    }
    for (const idle of this.#sessions.keys()) {
      if (this.#size + session.size <= maxSize.all) break;
      this.forget(idle);
    }
    this.#sessions.set(key, session);
    this.#size += session.size;
  }

  forget(key: string): void {
    this.#size -= this.#sessions.get(key)?.size ?? 0;
    this.#sessions.delete(key);
  }
}
