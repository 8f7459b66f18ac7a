import type { Exercise } from '../../src/course/exercise/schema';
import { stockExercises } from '../../src/course/exercise/stock';

/** The dev server stays up while an exercise is half written. A build does not. */
export function bookExercises(): Exercise[] {
  return stockExercises(import.meta.env.DEV ? (error) => console.error(String(error)) : undefined);
}
