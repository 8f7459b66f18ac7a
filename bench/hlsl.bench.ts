import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import { compilePipeline } from '../src/hlsl/compile';
import { BOOK_SHADERS } from '../src/sandbox/book-shaders';
import { kernelFigures } from './hlsl/kernels';
import { elapsedMs, type Figure, median, medianMs } from './measure';

/** The book's PBR shader with its includes, `copies` times over and every copy in use. */
function pbrShader(copies: number): string {
  const flatten = (name: string): string =>
    BOOK_SHADERS[`light/${name}`].replace(/#include "(.+)"/g, (_, included: string) => flatten(included));
  const text = flatten('lit.hlsl').replace(/: register\(\w+\)/g, '');
  const forgetMacros = [...text.matchAll(/#define (\w+)/g)].map(([, name]) => `#undef ${name}\n`).join('');
  const names = Array.from({ length: copies }, (_, index) => `copy${index}`);
  const sum = names.map((name) => `${name}::PSMain((${name}::Surface)position.x)`).join(' + ');
  const main = `float4 main(float4 position : SV_Position) : SV_Target { return ${sum}; }`;
  return [...names.map((name) => `namespace ${name} {\n${text}${forgetMacros}}`), main].join('\n');
}

let edit = 0;

/** Each run gets a new text, as after a keystroke, so that no cache serves it. */
function compile(text: string): void {
  const files = { 'pbr.hlsl': `${text} // ${edit++}` };
  const { pipeline, diagnostics } = compilePipeline([
    { file: 'pbr.hlsl', files, entry: 'main', stage: 'ps' },
  ]);
  if (!pipeline) throw new Error(JSON.stringify(diagnostics));
}

/** Long runs of each size, since the median of single small compiles leaves out their garbage collection. */
async function growth(small: string, large: string): Promise<number> {
  const ratios: number[] = [];
  const run = (text: string, times: number): Promise<number> =>
    elapsedMs(() => Array(times).fill(text).forEach(compile));
  for (let round = 0; round < 5; round++) ratios.push((await run(large, 40)) / (await run(small, 400)));
  return median(ratios);
}

async function gzippedKilobytes(entry: string): Promise<number> {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: entry, preserveEntrySignatures: 'strict' },
    },
  });
  return gzipSync((built as Rolldown.RolldownOutput).output[0].code).length / 1000;
}

export default async function measure(): Promise<Figure[]> {
  const shader = pbrShader(1);
  return [
    {
      name: `Compiling a PBR shader of ${shader.split('\n').length} lines, warm`,
      value: await medianMs(() => compile(shader), 101),
      unit: 'ms',
      atMost: 8,
    },
    {
      name: 'Time for each line at ten times that size',
      value: await growth(shader, pbrShader(10)),
      unit: '×',
      atMost: 1.25,
    },
    {
      name: 'The compiler, gzipped',
      value: await gzippedKilobytes('src/hlsl/compile.ts'),
      unit: 'kB',
      atMost: 80,
    },
    ...(await kernelFigures()),
  ];
}
