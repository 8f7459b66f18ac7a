import { licenceNotices } from '../site/licences';

export function GET(): Response {
  return new Response(licenceNotices());
}
