import { describe, expect, test } from 'vitest';
import { RULES } from '../../src/d3d12/rules';
import { checkProgram } from '../../src/sandbox';
import { RULE_PROGRAMS } from './rule-programs';
import { run } from './support';

/** These are only ever reported under the fault that led to them. */
const CONSEQUENCES = ['DEVICE_REMOVAL_PROCESS_AT_FAULT', 'EXECUTECOMMANDLISTS_FAILEDCOMMANDLIST'];

test('every rule has its programs', () => {
  expect(Object.keys(RULES).filter((rule) => !RULE_PROGRAMS[rule])).toEqual([]);
});

describe.each(Object.keys(RULE_PROGRAMS))('%s', (rule) => {
  const { failing, fixed } = RULE_PROGRAMS[rule];

  test('the failing program trips this rule and no other', async () => {
    if (CONSEQUENCES.includes(rule)) {
      const { findings } = await run(failing);
      expect(findings.filter(({ causedBy }) => causedBy).map((finding) => finding.rule)).toEqual([rule]);
      return;
    }
    const { findings } = await checkProgram(failing, { frames: 2, keepGoing: true, steps: 1500 });
    const others = findings.filter((finding) => finding.rule !== rule);
    expect(others.map((finding) => `${finding.rule}: ${finding.message}`)).toEqual([]);
    expect(findings.length).toBeGreaterThan(0);
    expect(findings[0].message).not.toMatch(/undefined|NaN|\[object/);
  });

  test('the fixed program is silent', async () => {
    const { findings } = await checkProgram(fixed, { frames: 2, steps: 1500 });
    expect(findings.map((finding) => `${finding.rule}: ${finding.message}`)).toEqual([]);
  });
});
