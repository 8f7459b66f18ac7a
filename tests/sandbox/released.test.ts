// Replay strings that users already have, with what each gave. A new version adds a fixture; these never change.
import { expect, test } from 'vitest';
import programs from './fixtures/replays-1.json';
import { run } from './support';

async function outcome(source, kind, replay) {
  const { status, findings, outputs } = await run(source, { strategy: { kind, replay } });
  return {
    status,
    findings: findings.map(({ rule, line }) => `${rule}:${line}`),
    outputs: outputs.map(({ value }) => JSON.stringify(value)).join(' '),
  };
}

/** A later release may see a data race on more lines. */
function withoutNewRaces(now, then) {
  const findings = now.findings.filter((key) => !key.startsWith('DATA_RACE') || then.findings.includes(key));
  return { ...now, findings: findings.toSorted() };
}

test.each(programs)('version 1 replay strings of $name give what they gave', async ({ source, cases }) => {
  for (const { replay, hand, played } of cases) {
    for (const [kind, then] of Object.entries({ hand, replay: played })) {
      const now = withoutNewRaces(await outcome(source, kind, replay), then);
      expect(now, `${kind} ${replay}`).toEqual({ ...then, findings: then.findings.toSorted() });
    }
  }
});
