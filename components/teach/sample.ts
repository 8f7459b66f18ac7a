import { loadStock } from '../../src/course/exercise/stock';
import { SAMPLE_EXERCISES, SAMPLE_STUDENTS, sampleClass } from '../../src/course/grading/sample-class';

/** The class that `fenceline sample-class` writes, made once when the site is built. */
export const sample = await sampleClass(SAMPLE_EXERCISES.map(loadStock), SAMPLE_STUDENTS);
