import type { APIRoute } from 'astro';
import { sample } from '../../../../components/teach/sample';

export const GET: APIRoute = () => new Response(sample.gradebook);
