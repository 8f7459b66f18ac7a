import { readKit } from '../../site/kit';

export function GET(): Response {
  return Response.json(readKit());
}
