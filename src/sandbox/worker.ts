import { expose } from 'comlink';
import { loadEngine } from './engine';
import { checkProgram, openSession } from './index';
import type {
  Batch,
  Budget,
  CheckOptions,
  CheckProgress,
  CheckReport,
  InputValue,
  Program,
  Session,
  Settings,
  Swap,
} from './protocol';
import { heart } from './pulse';

const PROGRESS_INTERVAL_MS = 80;

let session: Session;

heart.send = (pulse) => postMessage(pulse);
// Added before comlink's listener, so it runs before each request does.
addEventListener('message', () => heart.wake());

const api = {
  async ready(): Promise<void> {
    await loadEngine();
  },
  async open(program: Program, settings: Settings): Promise<void> {
    heart.afresh();
    const opened = await openSession(program, settings);
    session?.close();
    session = opened;
  },
  advance: (budget?: Budget): Batch => session.advance(budget),
  choose: (actor: number): Batch => session.choose(actor),
  answer: (bytes: Uint8Array): void => session.answer(bytes),
  setInputs: (inputs: Record<string, InputValue>): void => session.setInputs(inputs),
  setGpuSpeed: (speed: number): void => session.setGpuSpeed(speed),
  swapShaders(files: Record<string, string>, budget?: Budget): Swap {
    const kept = session.swapShaders(files);
    return { kept, batch: kept && budget ? session.advance(budget) : undefined };
  },
  check(
    program: Program,
    options: CheckOptions,
    onProgress: (progress: CheckProgress) => void,
  ): Promise<CheckReport> {
    let told = 0;
    heart.afresh();
    return checkProgram(program, options, (progress) => {
      if (performance.now() - told < PROGRESS_INTERVAL_MS) return;
      told = performance.now();
      onProgress(progress);
    });
  },
};

export type SandboxApi = typeof api;

expose(api);
