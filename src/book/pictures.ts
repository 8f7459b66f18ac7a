// Stored pictures, for readers without WebGPU: `pictures/ID.webp` and `pictures/ID.MISUSE.webp` beside the cell.
import type { Cell } from './cell';

export function pictureName(cell: Cell, misuse?: string): string {
  return misuse ? `${cell.id}.${misuse}.webp` : `${cell.id}.webp`;
}

export function pictureFrame({ pictureFrame, still }: Cell): number {
  return pictureFrame ?? (still ? 1 : 12);
}
