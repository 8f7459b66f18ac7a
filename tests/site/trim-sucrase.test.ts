import { globSync, readFileSync } from 'node:fs';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { parseProgram } from '../../src/sandbox/transform/parse';
import { trimSucrase } from '../../src/site/astro/trim-sucrase';

const ODD = [
  'const a = <number>1_000, f = <T,>(x?: T) => x?.toString() ?? "";',
  'try { f<string>(a as never); } catch {} enum E { A = 1 } abstract class B { constructor(private x: E) {} }',
  'const tag = <div>text</div>;',
  'const flow: ?number = 1;',
  'import x from "y"; export default x;',
  'list->Close();',
];

test('the site’s Sucrase reads programs, and refuses them, as the whole one does', async () => {
  const bundle = await rolldown({ input: 'src/sandbox/transform/parse.ts', plugins: [trimSucrase()] });
  const [{ code }] = (await bundle.generate({ format: 'iife', name: 'trimmed' })).output;
  expect(code).not.toMatch(/strictCheck|flowParseType\b|createElement\(/);
  const trimmed = new Function(`${code}; return trimmed.parseProgram;`)();

  const outcome = (parse, source: string) => {
    try {
      return parse(source).code;
    } catch ({ message, line, column }) {
      return { message, line, column };
    }
  };
  const programs = globSync('content/chapters/*/*.ts').map((path) => readFileSync(path, 'utf8'));
  for (const source of [...ODD, ...programs])
    expect(outcome(trimmed, source)).toEqual(outcome(parseProgram, source));
});
