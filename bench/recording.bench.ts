// What a frame costs in the sandbox and the model, with its trace and timeline built but nothing drawn.
import { openSession } from '../src/sandbox';
import { medianMs, type Figure } from './measure';
import source from './programs/many-draws.ts?raw';

async function frameMs(draws: number): Promise<number> {
  const session = await openSession(
    { source, inputs: { draws } },
    { strategy: { kind: 'timed' }, draws: true },
  );
  const ms = await medianMs(() => {
    const [finding] = session.advance({ presents: 1 }).findings;
    if (finding) throw new Error(finding.message);
  }, 25);
  session.close();
  return ms;
}

export default async function (): Promise<Figure[]> {
  const [thousand, tenThousand] = [await frameMs(1000), await frameMs(10_000)];
  return [
    { name: 'The stock scene, recorded and validated', value: await frameMs(0), unit: 'ms a frame' },
    { name: '1,000 draws', value: 1000 / thousand, unit: 'frames a second', atLeast: 60 },
    { name: '10,000 draws, as a ratio to 1,000', value: tenThousand / thousand, unit: '×', atMost: 12 },
  ];
}
