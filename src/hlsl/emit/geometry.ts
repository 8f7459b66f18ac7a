// A geometry shader, lowered to vertex work. Each point becomes a few triangles. Every one of their
// vertices runs the whole shader and keeps the one output vertex that is its own.
import type { Type } from '../types';
import { shownVariable } from './instruments';
import { type Body, call, type Module } from './module';

export function verticesPerPoint(maxVertexCount: number): number {
  return 3 * Math.max(1, maxVertexCount - 2);
}

/** While a variable is drawn, each vertex goes with the colour that the variable had when it was appended. */
function keepsShown({ plan }: Module): boolean {
  return plan.instrument?.kind === 'variable';
}

export function keptVertex(module: Module): string {
  return keepsShown(module) ? 'stream.kept.vertex' : 'stream.kept';
}

export function declareStream(body: Body, vertex: Type): string {
  const { module, unit } = body;
  const plain = module.type(vertex);
  const type = keepsShown(module)
    ? module.helper('ShownVertex', () => `struct ShownVertex { vertex: ${plain}, shown: vec3f }`)
    : plain;
  return module.helper(
    'stream',
    () => `struct Stream {
  wanted: u32, appended: u32, strip_length: u32, triangles: u32, found: bool,
  older: ${type}, newer: ${type}, kept: ${type},
}
var<private> stream: Stream;
fn stream_append(vertex: ${type}) {
  if (stream.appended == ${unit.entry.maxVertexCount}u) { return; }
  if (stream.strip_length >= 2u) {
    if (stream.triangles == stream.wanted / 3u) {
      // Every other triangle of a strip swaps its last two corners, which keeps the winding.
      let corner = stream.wanted % 3u;
      if (corner == 0u) { stream.kept = stream.older; }
      else if (corner == 1u + stream.strip_length % 2u) { stream.kept = stream.newer; }
      else { stream.kept = vertex; }
      stream.found = true;
    }
    stream.triangles++;
  }
  stream.older = stream.newer;
  stream.newer = vertex;
  stream.strip_length++;
  stream.appended++;
}`,
  );
}

/** `Append` has a vertex, and `RestartStrip` has none. */
export function emitStreamCall(body: Body, type: Type, vertex?: string): string {
  declareStream(body, type);
  const { module } = body;
  const appended =
    vertex && keepsShown(module) ? call('ShownVertex', [vertex, shownVariable(module)]) : vertex;
  body.line(appended ? `${call('stream_append', [appended])};` : 'stream.strip_length = 0u;');
  return '';
}
