import { serve } from '../worker/serve';
import { compileEngine } from './engine/engine';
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
import type { BackEnd, ShaderOutput } from './shader-output';

const PROGRESS_INTERVAL_MS = 80;

let session: Session;

const api = {
  async open(program: Program, settings: Settings): Promise<void> {
    const opened = await openSession(program, settings);
    session?.close();
    session = opened;
  },
  advance: (budget?: Budget): Batch => session.advance(budget),
  choose: (actor: number): Batch => session.choose(actor),
  answer: (output: ShaderOutput): void => session.answer(output),
  setInputs: (inputs: Record<string, InputValue>): void => session.setInputs(inputs),
  setGpuSpeed: (speed: number): void => session.setGpuSpeed(speed),
  swapShaders(files: Record<string, string>, budget?: Budget): Swap {
    const kept = session.swapShaders(files);
    return { kept, batch: kept && budget ? session.advance(budget) : undefined };
  },
  check(
    program: Program,
    options: CheckOptions,
    tell: (progress: CheckProgress) => void,
    backEnd: BackEnd,
  ): Promise<CheckReport> {
    let told = 0;
    const onProgress = (progress: CheckProgress): void => {
      if (performance.now() - told < PROGRESS_INTERVAL_MS) return;
      told = performance.now();
      tell(progress);
    };
    return checkProgram(program, options, { onProgress, backEnd });
  },
};

export type SandboxApi = typeof api;

serve(api, { prepare: compileEngine });
