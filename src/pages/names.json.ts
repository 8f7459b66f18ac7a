import { nameIndex } from '../site/name-index';

/** For the search dialog. */
export async function GET(): Promise<Response> {
  return Response.json(await nameIndex());
}
