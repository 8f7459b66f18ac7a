// A search runs one program thousands of times, and the program does the same whenever it is told the same.
// This keeps a tree of what it was told and what it did, and runs the program only where a run leaves that tree.
import { Command } from './mailbox';
import type { Delivery, Guest, OnFlush, Realm } from './realm';
import { sameReply, type EncodedReply } from './wire';

/** `decoded` is the tree's first part, which most runs pass through. As objects it takes several times as much. */
const MOST_BYTES = { tree: 32 * 2 ** 20, decoded: 2 ** 20 };
const NODE_BYTES = 200;
const CHUNK_WORDS = 2 ** 15;
/** Copying this much memory takes about as long as the program takes to send one word. */
const BYTES_PER_WORD = 4096;
/** The same for resuming a thread. */
const WORDS_PER_TURN = 8;
/** In steps of a search's budget. Such a turn, as when a model is loaded, is never run twice if that can be helped. */
const LONG_TURN = 10_000;
/** In place of a thread: the reply is to a flush, within a thread's turn. */
const WITHIN = Infinity;

/** The program after one more reply. */
interface Node {
  parent?: Node;
  thread: number;
  reply: EncodedReply;
  /** What it then handed over. Absent if there was no room to keep that. */
  delivery?: Delivery;
  /** Whether that ended the thread's turn. */
  suspends: boolean;
  /** The work of getting here from the start, in words sent. */
  cost: number;
  children: Node[];
  snapshot?: unknown;
}

export class Transcripts implements Guest {
  private readonly root = { cost: 0, children: [] } as Partial<Node> as Node;
  /** Where the present run is, and where the engine is. */
  private at = this.root;
  private engineAt?: Node;
  /** Those that have a snapshot, the last used first. */
  private saved: Node[] = [];
  private bytes = 0;
  private chunk = new Float64Array();

  constructor(readonly realm: Realm) {}

  enter(thread: number, reply: EncodedReply, onFlush: OnFlush): Delivery {
    if (thread === Command.begin) this.restart();
    const replies = [reply];
    for (let node = childOf(this.at, thread, reply); node?.delivery;) {
      if (node.suspends) return (this.at = node).delivery!;
      replies.push(onFlush(node.delivery));
      node = childOf(node, WITHIN, replies.at(-1)!);
    }
    if (this.engineAt !== this.at) this.catchUp();
    return this.runOn(thread, replies, onFlush);
  }

  private restart(): void {
    this.at = this.root;
    if (this.bytes < MOST_BYTES.tree) return;
    this.root.children = [];
    this.saved = [];
    this.bytes = 0;
  }

  /** Runs a turn from its start. `replies` are those that it has been given already. */
  private runOn(thread: number, replies: EncodedReply[], onFlush: OnFlush): Delivery {
    const stepsBefore = this.realm.allowance.steps;
    let given = 0;
    const record = (delivery: Delivery, suspends: boolean): void => {
      const [parent, who, reply] = [this.at, given > 0 ? WITHIN : thread, replies[given++]];
      const cost = parent.cost + WORDS_PER_TURN + delivery.outbox.length + delivery.accesses.length;
      const known = childOf(parent, who, reply);
      this.at = known ?? {
        parent,
        thread: who,
        reply,
        delivery: this.keep(delivery),
        suspends,
        cost,
        children: [],
      };
      if (!known) parent.children.push(this.at);
    };
    const delivery = this.realm.enter(thread, replies[0], (flushed) => {
      record(flushed, false);
      return (replies[given] ??= onFlush(flushed));
    });
    record(delivery, true);
    this.engineAt = this.at;
    if (!this.at.snapshot && this.realm.allowance.steps - stepsBefore > LONG_TURN) this.takeSnapshot(this.at);
    return delivery;
  }

  /** Brings the engine to where the run is, from the nearest snapshot on the way there. */
  private catchUp(): void {
    const path: Node[] = [];
    let from = this.at;
    for (; from.parent && !from.snapshot; from = from.parent) path.push(from);
    if (from.snapshot) {
      this.realm.restore(from.snapshot);
      this.saved = [from, ...this.saved.filter((node) => node !== from)];
    }
    // The next run will probably leave the tree a little earlier than this one.
    let lastSaved = from.cost;
    for (let node; (node = path.pop());) {
      this.realm.allowance.beginFrame();
      this.realm.enter(node.thread, node.reply, () => (node = path.pop()!).reply);
      const spared = node.cost - lastSaved;
      if (spared < this.at.cost - node.cost || spared * BYTES_PER_WORD < 2 * this.realm.snapshotBytes)
        continue;
      this.takeSnapshot(node);
      lastSaved = node.cost;
    }
  }

  private takeSnapshot(node: Node): void {
    const room = Math.floor(this.realm.snapshotRoom / this.realm.snapshotBytes);
    if (room === 0) return;
    const dropped = this.saved.splice(room - 1);
    node.snapshot = this.realm.snapshot(dropped[0]?.snapshot);
    for (const old of dropped) old.snapshot = undefined;
    this.saved.unshift(node);
  }

  private keep({ outbox, accesses }: Delivery): Delivery | undefined {
    this.bytes += NODE_BYTES + outbox.byteLength + accesses.byteLength;
    if (this.bytes > MOST_BYTES.tree) return undefined;
    const memo = this.bytes < MOST_BYTES.decoded ? {} : undefined;
    return { outbox: this.copy(outbox), accesses: this.copy(accesses), memo };
  }

  private copy(words: Float64Array): Float64Array {
    if (words.length > this.chunk.length) this.chunk = new Float64Array(Math.max(words.length, CHUNK_WORDS));
    const copy = this.chunk.subarray(0, words.length);
    copy.set(words);
    this.chunk = this.chunk.subarray(words.length);
    return copy;
  }
}

function childOf({ children }: Node, thread: number, reply: EncodedReply): Node | undefined {
  for (const child of children) if (child.thread === thread && sameReply(child.reply, reply)) return child;
  return undefined;
}
