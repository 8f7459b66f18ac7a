import { NOTHING_DONE } from '../d3d12/host';
import type { Finding } from '../findings/finding';
import type { Batch, CheckReport } from './protocol';

/** The batch of a program that never started, or that was lost with its worker. */
export function failedBatch(finding: Finding): Batch {
  return {
    status: 'failed',
    time: 0,
    findings: [{ ...finding, count: 1 }],
    events: [],
    trace: [],
    log: [],
    outputs: [],
    calls: {},
    actors: [],
    statistics: NOTHING_DONE,
    unchecked: [],
  };
}

export function failedReport(finding: Finding): CheckReport {
  return {
    verdict: finding.rule === 'NOT_JUDGED' || finding.rule === 'INTERNAL_ERROR' ? 'unjudged' : 'fail',
    coverage: 'sampled',
    earned: 'The program could not be run.',
    schedules: 0,
    longRuns: [],
    findings: [{ ...finding, replay: '', story: [] }],
    notes: [],
  };
}
