// The editor's completion and hover text for C++.
import { cppIndex } from '../site/cpp-api';

export function GET(): Response {
  return Response.json(cppIndex());
}
