const next = new Atomic(0);
const slots = [-1, -1];

function allocate(thread: number) {
  work(1 + thread);
  let slot = next.load();
  if (next.load() !== slot) slot = next.load();
  next.store(slot + 1);
  slots[thread] = slot;
}

const threads = [new Thread(allocate, 0), new Thread(allocate, 1)];
for (const thread of threads) thread.join();
assert(slots[0] !== slots[1], 'Both threads have the same slot.');
