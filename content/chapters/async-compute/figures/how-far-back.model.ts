import type { Queues } from './parts/jobs';
import { runHandshake } from './parts/measure';

/** By how many frames back a step looks: 2, 1 and 0. */
export type Measured = { span: number; runs: Queues[] };

const SPAN_MS = 45.2;

export default async function measure(): Promise<Measured> {
  const runs = [2, 1, 0].map((back) => {
    const edits = [{ find: 'gpu.drawn, step - 2', replace: `gpu.drawn, step - ${back}` }];
    return runHandshake(SPAN_MS, { edits });
  });
  return { span: SPAN_MS, runs: await Promise.all(runs) };
}
