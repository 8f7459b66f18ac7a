let next = 0;
const takeSlot = () => next++;

const worker = new Thread(takeSlot);
takeSlot();
worker.join();
