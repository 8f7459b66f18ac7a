import type { Queues } from './parts/jobs';
import { runHandshake } from './parts/measure';

/** Without vertical sync, and with it. */
export type Measured = Queues[];

const SPAN_MS = 90;

export default function measure(): Promise<Measured> {
  return Promise.all([0, 1].map((vsync) => runHandshake(SPAN_MS, { inputs: { vsync } })));
}
