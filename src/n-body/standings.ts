// What a race's results say now. Each is kept with what it was measured under, and counts only while that holds.
import { gatherFiles } from '../hlsl/includes';
import { titleOf, type Kernel } from './kernels';
import { bestOfEachRung, fastest, type Result } from './race';

/** In the order of the options of the cell's `kernel` control. */
const RUNGS = ['naive', 'tiled', 'sliced', 'paired', 'mine'];

export interface Conditions {
  device: GPUDevice | undefined;
  files: Record<string, string>;
  count: number;
  /** Of the reader's own kernel. */
  bodiesPerGroup: number;
}

export interface Race {
  under: Conditions;
  entrants: Kernel[];
  /** Of the first so many entrants. */
  results: Result[];
}

export interface Standing {
  name: string;
  status: 'unraced' | 'unsupported' | 'waiting' | 'outdated' | 'measured';
  result?: Result;
}

export const UNRACED = RUNGS.map((name): Standing => ({ name, status: 'unraced' }));

type Inputs = Record<string, number | number[]>;

function sourceOf(name: string, { files, bodiesPerGroup }: Conditions): string {
  const file = `${name}.hlsl`;
  const sources = gatherFiles(file, files[file] ?? '', (path) => files[path]);
  return JSON.stringify([sources, name === 'mine' && bodiesPerGroup]);
}

export function stillHolds(then: Conditions, now: Conditions, rungs = RUNGS): boolean {
  const sameKernel = (name: string): boolean => sourceOf(name, then) === sourceOf(name, now);
  return then.device === now.device && then.count === now.count && rungs.every(sameKernel);
}

export function standingsOf(race: Race | undefined, now: Conditions): Standing[] {
  if (!race) return UNRACED;
  return RUNGS.map((name): Standing => {
    const shapes = race.entrants.filter((kernel) => kernel.name === name);
    if (shapes.length === 0 && race.under.device === now.device) return { name, status: 'unsupported' };
    if (!stillHolds(race.under, now, [name])) return { name, status: 'outdated' };
    const results = race.results.filter(({ kernel }) => kernel.name === name);
    if (results.length < shapes.length) return { name, status: 'waiting' };
    return { name, status: 'measured', result: bestOfEachRung(results)[0] };
  });
}

const resultsOf = (standings: Standing[]): Result[] => standings.flatMap(({ result }) => result ?? []);

/** There is none until every kernel that can run has a result that counts. */
export function winnerOf(standings: Standing[]): Kernel | undefined {
  const complete = standings.every(({ status }) => status === 'measured' || status === 'unsupported');
  return complete ? fastest(resultsOf(standings))?.kernel : undefined;
}

/** The cell's inputs that run this kernel. */
function inputsOf({ name, defines }: Kernel): Inputs {
  const shape = Object.values(defines);
  return { kernel: RUNGS.indexOf(name), ...(shape.length > 0 && { [name]: shape }) };
}

/** The inputs that give each kernel its best shape, and run the winner. */
export function winningInputs(standings: Standing[]): Inputs | undefined {
  const winner = winnerOf(standings);
  return (
    winner &&
    Object.assign({}, ...resultsOf(standings).map(({ kernel }) => inputsOf(kernel)), inputsOf(winner))
  );
}

/** For a race that has ended. `inputs` are the cell's. */
export function verdictOf(standings: Standing[], count: number, inputs: Record<string, unknown>): string {
  const faults = resultsOf(standings).flatMap(({ kernel, fault }) =>
    fault ? `${kernel.name}.hlsl was not timed. ${fault}` : [],
  );
  if (standings.some(({ status }) => status === 'outdated'))
    return [
      ...faults.slice(0, 1),
      'The kernels, the bodies or the adapter have changed since the race. Race again.',
    ].join(' ');
  const forces = faults[0] ?? 'All the forces are right.';
  const winner = winnerOf(standings);
  if (!winner) return forces;
  const running = Object.entries(inputsOf(winner)).every(([name, value]) => `${inputs[name]}` === `${value}`);
  const ending = running ? ', and the cell now runs it' : '';
  return `${forces} With ${count.toLocaleString('en')} bodies, the fastest is ${titleOf(winner)}${ending}.`;
}
