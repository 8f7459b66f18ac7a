import { expect, test, vi } from 'vitest';
import { readModel } from '../../content/chapters/pbr-renderer/scene.asset';
import { loadCell } from '../../src/cell/load';
import { coloredGlb } from './sample-files';
import { pixelsOf, stage } from './stage';

// three's file loader reports progress with this browser class.
vi.stubGlobal('ProgressEvent', Event);

const cell = loadCell('pbr-playground');
const uncoloured = loadCell('still-life').tabs;
const INPUTS = { size: [64, 36], cubeSize: 32, rays: 4, shadowSize: 64 };

test('a model’s vertex colours are drawn', async () => {
  const program = await stage(cell, cell.tabs, INPUTS);
  const magentaShare = async (color: number[]) => {
    const model = await readModel([new File([coloredGlb(Uint8Array, Array(6).fill(color))], 'a.glb')]);
    const pixels = await pixelsOf({ ...program, assets: { ...program.assets, model } });
    return pixels.filter(([red, green, blue]) => Math.min(red, blue) > 30 + 2 * green).length / pixels.length;
  };
  expect(await magentaShare([255, 255, 255])).toBe(0);
  expect(await magentaShare([255, 0, 255])).toBeGreaterThan(0.02);
});

test('other models look as they do without them, also beside a tab that was saved without them', async () => {
  const draw = async (...older: string[]) => {
    const tabs = { ...cell.tabs, ...Object.fromEntries(older.map((tab) => [tab, uncoloured[tab]])) };
    return (await pixelsOf(await stage(cell, tabs, INPUTS))).flat();
  };
  const expected = await draw('renderer.ts', 'lit.hlsl');
  for (const older of [[], ['renderer.ts'], ['lit.hlsl']]) {
    const bytes = await draw(...older);
    expect(Math.max(...bytes.map((byte, at) => Math.abs(byte - expected[at])))).toBeLessThanOrEqual(1);
  }
});
