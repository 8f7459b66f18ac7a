import { expect, test } from 'vitest';
import { WindowEvents } from '../../src/cpp/window-events';

const at = (x: number, y: number, buttons = 0) => ({ x, y, buttons, shiftKey: false, ctrlKey: false });
const listOf = ({ input }: WindowEvents) =>
  Array.from({ length: input.length / 4 }, (_, at) => input.slice(4 * at, 4 * at + 4));

test('keys repeat, and are released when the window loses the focus', () => {
  const events = new WindowEvents();
  events.keyUp({ keyCode: 9 });
  events.keyDown({ keyCode: 87 });
  events.keyDown({ keyCode: 87 });
  events.releaseKeys();
  expect(listOf(events)).toEqual([
    [1, 0x100, 87, 1],
    [2, 0x100, 87, 0x40000001],
    [3, 0x101, 87, 0xc0000001],
  ]);
});

test('buttons, drags beyond the edge and the wheel have Win32’s values', () => {
  const events = new WindowEvents();
  events.mouse(at(3, 4, 1));
  events.mouse(at(-1, 4, 1));
  events.mouse({ ...at(5, 6, 3), shiftKey: true });
  events.releaseButtons();
  events.wheel(at(0, 0), -1);
  expect(listOf(events).map((event) => event.slice(1))).toEqual([
    [0x201, 1, 0x40003],
    [0x200, 1, 0x4ffff],
    [0x204, 7, 0x60005],
    [0x202, 4, 0x60005],
    [0x205, 4, 0x60005],
    [0x20a, 0xff880000, 0],
  ]);
});

test('moves push out no key, and the list keeps the latest 64', () => {
  const events = new WindowEvents();
  events.keyDown({ keyCode: 65 });
  for (let x = 1; x <= 100; x++) events.mouse(at(x, 0));
  expect(listOf(events)).toEqual([
    [1, 0x100, 65, 1],
    [101, 0x200, 0, 100],
  ]);
  for (let count = 0; count < 100; count++) events.keyDown({ keyCode: 65 });
  expect(listOf(events).map(([serial]) => serial)).toEqual(Array.from({ length: 64 }, (_, at) => 138 + at));
});
