import type { Queues } from './parts/jobs';
import { runHandshake } from './parts/measure';

/** By the wait that is left out, and then by vertical sync. */
export type Measured = { span: number; runs: Queues[][] };

const SPAN_MS = 48.8;

export default async function measure(): Promise<Measured> {
  const runs = [[], ['draw-without-waiting'], ['step-without-waiting']].map((misuses) =>
    Promise.all([0, 1].map((vsync) => runHandshake(SPAN_MS, { misuses, inputs: { vsync } }))),
  );
  return { span: SPAN_MS, runs: await Promise.all(runs) };
}
