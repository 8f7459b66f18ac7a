import { description } from '../../package.json';
import { manifest } from '../site/web-app';

export function GET(): Response {
  return Response.json(manifest(description));
}
