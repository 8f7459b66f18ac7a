import text from '../../content/courses/four-weeks.yaml?raw';
import { readYaml } from '../../src/text/yaml';
import { courseSchema } from '../../src/course/plan';

export const course = readYaml('content/courses/four-weeks.yaml', text, courseSchema).data;
