// The layout of the memory that the host and the code inside the sandbox share. Both sides import it.

/** The mailbox's words. A rewritten program stores the site that is running in the first. */
export enum Slot {
  site,
  /** The thread to resume, or a `Command`. */
  thread,
  /** How many words of the outbox and of the access log are in use. */
  sent,
  accessed,
  /** Whether accesses can race. */
  concurrent,
  reply,
  value,
  kind,
  count,
}

export enum Command {
  begin = -1,
  showVariables = -2,
}

/** `json`: its text, and each buffer that it refers to, are fetched with `Service.attachment`. */
export enum Reply {
  nothing,
  number,
  boolean,
  handle,
  json,
}

/** The host's functions, in the order in which the runtime is given them. */
export enum Service {
  /** Each of these three makes that shared buffer, of so many words. */
  mailbox,
  outbox,
  accessLog,
  /** Takes the access log, makes the calls in the outbox, and answers the last. */
  flush,
  attachment,
  tooManyCalls,
  count,
}

/** In the outbox, a number above `lowest` stands for itself. Anything else is a tag below it, then a payload. */
export enum Tag {
  lowest = -1e300,
  number = -2e300,
  undefined = -3e300,
  null = -4e300,
  boolean = -5e300,
  text = -6e300,
  handle = -7e300,
  list = -8e300,
  struct = -9e300,
  bytes = -10e300,
}

/** An entry of the access log: twice the site, plus one for a write; what is accessed; from where; and up to where. */
export const ACCESS_WORDS = 4;
/** What a C++ program accesses, and the same for bytes that have become another object's. */
export const MEMORY = -1;
export const REUSED = -Infinity;

export interface Setup {
  /** For each kind of object, its methods' numbers and modes. */
  calls: Record<string, Record<string, [number, 'buffered' | 'direct' | 'constant' | 'scheduled']>>;
  constants: Record<string, number>;
}
