import { reflect } from '../../src/hlsl/reflect';
import { grouped, kernelsFor, TILED, titleOf, type Kernel } from '../../src/n-body/kernels';
import { bestOfEachRung, billionsPerSecond, fastest, trial, type Result } from '../../src/n-body/race';
import { setText } from '../cell/dom';
import { followCell } from '../cell/follow';
import type { LiveCell } from '../cell/live-cell';
import type { Mount } from '../chrome/lazy-element';
import { deviceOf, fittingCount, whilePaused } from './adapter';
import { RUNGS } from './rungs';

const MOST_BODIES_AT_FIRST = 65_536;

const rounded = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function readersKernel({ files, inputs }: LiveCell): Kernel {
  const { reflection } = reflect({ file: 'mine.hlsl', files, entry: 'CSMain', stage: 'cs' });
  return grouped('mine', reflection?.threads?.[0] ?? 1, inputs.bodiesPerGroup as number);
}

function show(host: HTMLElement, rungs: Result[], count: number, waiting: string): void {
  const best = fastest(rungs);
  const tiled = rungs.find(({ kernel }) => kernel === TILED)?.ms;
  for (const row of host.querySelectorAll<HTMLElement>('[data-rung]')) {
    const result = rungs.find(({ kernel }) => kernel.name === row.dataset.rung);
    const { ms, fault } = result ?? {};
    row.toggleAttribute('data-fastest', Boolean(result) && result === best);
    row.toggleAttribute('data-faulty', Boolean(fault));
    row.style.setProperty('--share', String(ms ? best!.ms! / ms : 0));
    setText(
      row.querySelector('.rate')!,
      ms ? rounded(billionsPerSecond(count, ms)) : fault ? 'Wrong' : waiting,
    );
    setText(row.querySelector('.ratio')!, ms && tiled ? `${(tiled / ms).toFixed(2)}×` : '');
  }
}

function verdict(rungs: Result[], count: number): string {
  const best = fastest(rungs)?.kernel;
  const faulty = rungs.find(({ fault }) => fault);
  return [
    faulty ? `${faulty.kernel.name}.hlsl was not timed. ${faulty.fault}` : 'All the forces are right.',
    best &&
      `With ${count.toLocaleString('en')} bodies, the fastest is ${titleOf(best)}, and the cell now runs it.`,
  ].join(' ');
}

const mount: Mount = async (host) => {
  const live = await followCell(host);
  const button = host.querySelector('button')!;
  const status = host.querySelector('[role="status"]')!;

  async function race(device: GPUDevice): Promise<void> {
    const count = await fittingCount(live, device, MOST_BODIES_AT_FIRST);
    const { files } = live;
    const results: Result[] = [];
    for (const kernel of [...kernelsFor(device), readersKernel(live)]) {
      show(host, bestOfEachRung(results), count, '…');
      results.push(await trial(device, kernel, files, count));
    }
    const rungs = bestOfEachRung(results);
    show(host, rungs, count, 'Needs wave intrinsics');
    setText(status, verdict(rungs, count));

    const best = fastest(rungs);
    const shapes = rungs.map(({ kernel }) => [kernel.name, Object.values(kernel.defines)] as const);
    const shaped = Object.fromEntries(shapes.filter(([, shape]) => shape.length > 0));
    if (best) live.setInputs({ ...shaped, bodies: count, kernel: RUNGS.indexOf(best.kernel.name) });
  }

  async function start(): Promise<void> {
    const device = await deviceOf(live);
    if (!device || host.hasAttribute('data-racing')) return;
    host.toggleAttribute('data-racing', true);
    button.ariaDisabled = 'true';
    setText(status, 'Checking the forces of each kernel, and timing it…');
    await whilePaused(live, () => race(device)).catch(({ message }: Error) => setText(status, message));
    button.ariaDisabled = 'false';
    host.removeAttribute('data-racing');
  }

  button.addEventListener('click', start);
  // A cell that only nears the screen would race against the one that is on it.
  let started = false;
  const startOnceSeen = (): void => {
    if (started || !live.host.visible) return;
    started = true;
    void start();
  };
  live.host.onChange(startOnceSeen);
  startOnceSeen();
};

export default mount;
