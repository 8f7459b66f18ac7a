import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { defineCell } from '../../src/cell/cell';
import { fragmentOf, readState } from '../../src/cell/link';
import { listCells, readCell } from '../../src/cell/load';
import { LinkError, MAX_LINK_LENGTH, pack } from '../../src/text/pack';
import { inputsOfState, textsOfState } from '../../src/cell/state';
import { mutationsOf } from '../support/mutations';

const packedIn = (fragment) => new URLSearchParams(fragment.slice(1)).get('state')!;

describe('links', () => {
  test('one of version 1 still opens', async () => {
    expect(
      await readState(
        'eJyrVipLLSrOzM9TsjLUUcrNLC4tTi1WsopWysvXLU_MLFGK1VEqSa0oAYpVKyXqgWglfX2FZwtany3oV6rVUUovKA0uSE1NUbIyqgUACTYa5Q',
      ),
    ).toEqual({ misuses: ['no-wait'], texts: { 'a.ts': '// 栅栏' }, gpuSpeed: 2 });
  });

  test('any text comes back as it was', async () => {
    const law = async (text) => {
      const state = { texts: { 'a.ts': text } };
      expect(await readState(packedIn(await fragmentOf('c', state)))).toEqual(state);
    };
    await fc.assert(fc.asyncProperty(fc.string({ unit: 'grapheme' }), law), { seed: 3, numRuns: 40 });
  });

  test('damage is reported, and never gives another state', async () => {
    const state = { texts: { 'a.ts': 'queue.Signal(fence, frame);' } };
    const packed = packedIn(await fragmentOf('c', state));
    const law = async (at, insert, cut) => {
      const result = await readState(packed.slice(0, at) + insert + packed.slice(at + cut)).catch(
        (error) => error,
      );
      if (!(result instanceof LinkError)) expect(result).toEqual(state);
    };
    await fc.assert(fc.asyncProperty(fc.nat(packed.length), fc.string({ maxLength: 2 }), fc.nat(99), law), {
      seed: 4,
    });
  });

  test('whatever one holds, it is refused or gives the cell its own tabs and usable inputs', async () => {
    const cell = readCell(listCells().get('first-break')!);
    const state = {
      version: 1,
      misuses: cell.misuses.map(({ id }) => id),
      texts: { [cell.program]: 'work(1);' },
      inputs: { eye: [0, 1, 2] },
      capabilities: { waveOps: false },
      gpuSpeed: 2,
      replay: '1-5--a2b',
    };
    const law = async (value) => {
      const read = await readState(await pack(value)).catch((error) => error);
      if (read instanceof Error) return void expect(read).toBeInstanceOf(LinkError);
      expect(Object.keys(textsOfState(cell, read))).toEqual(Object.keys(cell.tabs));
      expect(Object.values(inputsOfState(cell, read)).flat().every(Number.isFinite)).toBe(true);
    };
    await fc.assert(fc.asyncProperty(mutationsOf(state), law), { seed: 5, numRuns: 300 });
  });

  test('one that is too long, unpacks to too much or is from the future is refused', async () => {
    const swelling = deflateSync(JSON.stringify({ version: 1, replay: 'a'.repeat(5e6) })).toString(
      'base64url',
    );
    await expect(readState('A'.repeat(MAX_LINK_LENGTH + 1))).rejects.toThrow('more text');
    await expect(readState(swelling)).rejects.toThrow('more text');
    await expect(readState(await pack({ version: 2 }))).rejects.toThrow('newer version');
    await expect(readState(await pack({ version: 1, texts: 7 }))).rejects.toThrow('does not hold a cell');
    await expect(fragmentOf('c', { texts: { a: 'a'.repeat(2e6) } })).rejects.toThrow('too much text');
  });

  test('its inputs are held to what the controls can give', () => {
    const controls = [{ kind: 'slider', input: 'n', label: 'N', min: 1, max: 4, value: 2 }];
    const cell = defineCell({
      id: 'c',
      title: 'C',
      tabs: { 'a.ts': '' },
      controls,
      camera: { eye: [0, 0, 1], target: [0, 0, 0] },
    });
    expect(inputsOfState(cell, { inputs: { n: 1e9, eye: 3, size: [9e4, 9e4] } })).toEqual({});
    expect(inputsOfState(cell, { inputs: { n: 4, eye: [1, 2, 3] } })).toEqual({ n: 4, eye: [1, 2, 3] });
  });
});
