import type { APIRoute, GetStaticPaths } from 'astro';
import { listCells, loadCell } from '../../../cell/load';

export const getStaticPaths: GetStaticPaths = () => [...listCells().keys()].map((id) => ({ params: { id } }));

export const GET: APIRoute = ({ params }) => Response.json(loadCell(params.id!));
