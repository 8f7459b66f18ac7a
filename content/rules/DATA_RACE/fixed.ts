const next = new Atomic(0);
const takeSlot = () => next.fetch_add(1);

const worker = new Thread(takeSlot);
takeSlot();
worker.join();
