import type { Content } from '../../../../../components/instrument/board';

/** The nearest of the book's hues to each ball's colour. */
const HUES = [5, 1, 7, 4, 2, 3, 6, 8];

/** Balls count from 1. */
export function ballOf(ball: number): Content {
  return { text: ball, hue: HUES[ball - 1] };
}
