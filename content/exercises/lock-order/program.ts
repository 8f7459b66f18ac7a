const DIRECT = D3D12_COMMAND_LIST_TYPE_DIRECT;
const poolLock = new Mutex();
const statisticsLock = new Mutex();
const pool = [device.CreateCommandAllocator(DIRECT)];
let handedOut = 0;

function takeAllocator() {
  poolLock.lock();
  pool.pop();
  statisticsLock.lock();
  handedOut++;
  statisticsLock.unlock();
  poolLock.unlock();
}

function printStatistics() {
  work(2);
  statisticsLock.lock();
  poolLock.lock();
  console.log(`${handedOut} handed out, ${pool.length} free`);
  poolLock.unlock();
  statisticsLock.unlock();
}

const overlay = new Thread(printStatistics);
takeAllocator();
overlay.join();
