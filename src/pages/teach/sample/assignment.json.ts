import type { APIRoute } from 'astro';
import { sample } from '../../../../components/teach/sample';

export const GET: APIRoute = () => Response.json(sample.assignment);
