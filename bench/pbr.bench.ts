// The renderer of the chapter "A physically based renderer", on Dawn: the machine's GPU if it has one.
import RENDERER from '../content/chapters/pbr-renderer/renderer.ts?raw';
import { ball, hall, model, props } from '../content/chapters/pbr-renderer/scene.asset';
import { openDevice } from '../src/cli/dawn';
import { isSoftware } from '../src/gpu/device';
import { Player } from '../src/gpu/player';
import { openSession, type Session } from '../src/sandbox';
import { BOOK_SHADERS } from '../src/sandbox/book-shaders';
import { elapsedMs, medianMs, type Benchmark } from './measure';

const FILES = Object.fromEntries(
  Object.entries(BOOK_SHADERS).map(([path, text]) => [path.replace(/^light\//, ''), text]),
);

/** As the cells ask of each kind of adapter while something moves. */
const HARDWARE = { size: [1600, 900] };
const SOFTWARE = { size: [320, 180], cubeSize: 64, rays: 32, shadowSize: 512, filter: 0x15 };

const benchmark: Benchmark = async () => {
  const device = await openDevice();
  const software = isSoftware(device);
  const inputs = software ? SOFTWARE : HARDWARE;
  const player = new Player(device, { onProblem: ({ message }) => console.error(message) });
  let session: Session;

  /** From a change to its finished picture: the program, the model, the back end and the GPU, one after another. */
  async function draw(): Promise<void> {
    const { trace, findings } = session.advance({ ms: 10_000 });
    if (!trace.some(({ op }) => op === 'present'))
      throw new Error(`Nothing was presented. ${findings[0]?.message ?? ''}`);
    await player.play(trace);
    await player.idle();
  }

  let assets = {};
  const painting = await elapsedMs(
    () => (assets = { model: model(), ball: ball(), props: props(), sky: hall() }),
  );
  const starting = await elapsedMs(async () => {
    const settings = { strategy: { kind: 'timed' }, still: true, draws: true } as const;
    session = await openSession({ source: RENDERER, files: FILES, inputs, assets }, settings);
    await draw();
  });

  let step = 0;
  const afterChange = (change: () => unknown, runs: number): Promise<number> =>
    medianMs(() => {
      step++;
      change();
      return draw();
    }, runs);
  const frames = software ? 5 : 31;
  const orbit = await afterChange(() => session.setInputs({ eye: [step / 100, 2.3, -7.4] }), frames);
  const sun = await afterChange(() => session.setInputs({ sunAngle: -115 + step / 10 }), frames);
  const exposure = await afterChange(() => session.setInputs({ stops: step / 1000 }), frames);
  const edited = (): string => FILES['brdf.hlsl'].replace('0.045', String(0.045 + step / 1e6));
  const edit = await afterChange(() => session.swapShaders({ 'brdf.hlsl': edited() }), 3);

  const { description, architecture } = device.adapterInfo;
  const frameMs = software ? 250 : 1000 / 120;
  return [
    {
      name: `First picture, ${inputs.size.join(' × ')} on ${description || architecture}`,
      value: painting + starting,
      unit: 'ms',
      atMost: software ? 4000 : 1500,
    },
    { name: 'Of that, painting the materials and the sky', value: painting, unit: 'ms' },
    { name: 'Frame, orbiting', value: orbit, unit: 'ms', atMost: Math.round(frameMs) },
    { name: 'Frame, moving the sun', value: sun, unit: 'ms', atMost: Math.round(frameMs) },
    {
      name: 'Frame, changing the exposure, as a share of orbiting',
      value: exposure / orbit,
      unit: '×',
      atMost: 1,
    },
    {
      name: 'From an edit of the BRDF to its picture',
      value: edit,
      unit: 'ms',
      atMost: software ? 2000 : 300,
    },
  ];
};

export default benchmark;
