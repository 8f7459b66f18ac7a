import type { APIRoute, GetStaticPaths } from 'astro';
import { bookExercises } from '../../../components/exercise/book-exercises';

export const getStaticPaths: GetStaticPaths = () => bookExercises().map(({ id }) => ({ params: { id } }));

export const GET: APIRoute = ({ params }) =>
  Response.json(bookExercises().find(({ id }) => id === params.id));
