// Programs see D3D12's constants as globals. This declares them for the type checker.
import { mkdirSync, writeFileSync } from 'node:fs';
import { CONSTANTS } from '../src/d3d12/constants.ts';

const declarations = Object.keys(CONSTANTS).map((name) => `declare const ${name}: number;\n`);
mkdirSync('build', { recursive: true });
writeFileSync('build/constants.d.ts', declarations.join(''));
