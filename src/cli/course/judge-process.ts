// The child's side of judges.ts.
import { LocalJudge } from '../../course/judge/judge';
import { Unjudged } from '../../course/judge/verdict';
import { serveParent } from '../../worker/child-process';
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

serveParent(new LocalJudge(openSoftwareDevice));
