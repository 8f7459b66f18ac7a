import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CAPABILITIES_FOR, RULES } from '../../src/d3d12/rules';
import { checkProgram } from '../../src/sandbox';
import { run } from './support';

const FOLDER = 'content/rules';
/** These are only ever reported under the fault that led to them. */
const CONSEQUENCES = ['DEVICE_REMOVAL_PROCESS_AT_FAULT', 'EXECUTECOMMANDLISTS_FAILEDCOMMANDLIST'];
const examples = readdirSync(FOLDER).filter((rule) => existsSync(`${FOLDER}/${rule}/failing.ts`));

function load(rule: string, name: string) {
  const read = (file: string) => readFileSync(`${FOLDER}/${rule}/${file}`, 'utf8');
  const shaders = readdirSync(`${FOLDER}/${rule}`).filter((file) => file.endsWith('.hlsl'));
  const files = Object.fromEntries(shaders.map((file) => [file, read(file)]));
  return { source: read(`${name}.ts`), files, capabilities: CAPABILITIES_FOR[rule] };
}

test('every rule has its programs', () => {
  expect(Object.keys(RULES).filter((rule) => !examples.includes(rule))).toEqual([]);
});

describe.each(examples)('%s', (rule) => {
  test('the failing program trips this rule and no other', async () => {
    const program = load(rule, 'failing');
    if (CONSEQUENCES.includes(rule)) {
      const { findings } = await run(program);
      expect(findings.filter(({ causedBy }) => causedBy).map((finding) => finding.rule)).toEqual([rule]);
      return;
    }
    const { findings } = await checkProgram(program, { frames: 2, keepGoing: true, steps: 1500 });
    const others = findings.filter((finding) => finding.rule !== rule);
    expect(others.map((finding) => `${finding.rule}: ${finding.message}`)).toEqual([]);
    expect(findings.length).toBeGreaterThan(0);
    expect(findings[0].message).not.toMatch(/undefined|NaN|\[object/);
  });

  test('the fixed program is silent', async () => {
    const { findings } = await checkProgram(load(rule, 'fixed'), { frames: 2, steps: 1500 });
    expect(findings.map((finding) => `${finding.rule}: ${finding.message}`)).toEqual([]);
  });
});
