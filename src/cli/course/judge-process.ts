// The child's side of judges.ts.
import { LocalJudge } from '../../course/judge/judge';
import { answerRequest, type JudgeRequest } from '../../course/judge/remote';
import { Unjudged } from '../../course/judge/verdict';
import { UsageError } from '../output';

/** The software adapter, so that a class gets the same marks on any machine. */
async function openSoftwareDevice(): Promise<GPUDevice> {
  try {
    const { openDevice } = await import('../dawn');
    return await openDevice({ software: true });
  } catch (error) {
    const missing = 'Shaders need Dawn, which did not load. Install it with: npm install webgpu';
    throw new Unjudged(error instanceof UsageError ? error.message : missing);
  }
}

const judge = new LocalJudge(openSoftwareDevice);

export async function serve(request: JudgeRequest): Promise<void> {
  process.send!(await answerRequest(judge, request));
}
