import type { APIRoute, GetStaticPaths } from 'astro';
import { toJson } from '../../../course/documents';
import { loadStock } from '../../../course/exercise/stock';
import { SAMPLE_EXERCISES, SAMPLE_STUDENTS, sampleClass } from '../../../course/grading/sample-class';

export const getStaticPaths: GetStaticPaths = async () => {
  const { assignment, submissions, gradebook } = await sampleClass(
    SAMPLE_EXERCISES.map(loadStock),
    SAMPLE_STUDENTS,
  );
  const files = {
    'assignment.json': toJson(assignment),
    'submissions.zip': submissions,
    'gradebook.csv': gradebook,
  };
  return Object.entries(files).map(([file, contents]) => ({ params: { file }, props: { contents } }));
};

export const GET: APIRoute = ({ props }) => new Response(props.contents);
