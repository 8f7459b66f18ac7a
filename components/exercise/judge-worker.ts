import { LocalJudge } from '../../src/course/judge/judge';
import { answerRequest, type JudgeRequest } from '../../src/course/judge/remote';
import { Unjudged } from '../../src/course/judge/verdict';
import { requestDevice } from '../../src/gpu/device';

const judge = new LocalJudge(async () => {
  const device = await requestDevice(navigator.gpu);
  if (device) return device;
  throw new Unjudged('The shader compiles, but running it needs WebGPU, which this browser does not offer.');
});

addEventListener('message', async ({ data }: MessageEvent<JudgeRequest>) =>
  postMessage(await answerRequest(judge, data)),
);
