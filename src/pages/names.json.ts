import { nameIndex } from '../search/name-index';

/** For the search dialog. */
export async function GET(): Promise<Response> {
  return Response.json(await nameIndex());
}
