// How a cell's stored picture is drawn: by `npm run pictures`, and again by the tests that compare the two.
import type { Cell } from '../src/cell/cell';
import { PICTURE_WIDTH, pictureFrame } from '../src/cell/pictures';
import { variantOf } from '../src/cell/variant';
import { render, type Rendering } from '../src/course/render';

export async function drawPicture(device: GPUDevice, cell: Cell, misuse?: string): Promise<Rendering> {
  const program = await variantOf(cell, misuse, PICTURE_WIDTH);
  Object.assign(program.inputs!, cell.pictureInputs);
  return render(device, program, {
    presents: pictureFrame(cell),
    settings: { gpuSpeed: cell.gpuSpeed },
    every: false,
  });
}
