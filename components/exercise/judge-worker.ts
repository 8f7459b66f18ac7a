import { LocalJudge } from '../../src/course/judge/judge';
import { Unjudged } from '../../src/course/judge/verdict';
import { requestDevice } from '../../src/gpu/device';
import { serve } from '../../src/worker/serve';

const judge = new LocalJudge(async () => {
  const device = await requestDevice(navigator.gpu);
  if (device) return device;
  throw new Unjudged('The shader compiles, but running it needs WebGPU, which this browser does not offer.');
});

serve(judge);
