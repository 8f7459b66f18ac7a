// The barrier between two uses of a texture, in legacy and in enhanced terms.

export const LIST_TYPES = ['DIRECT', 'COMPUTE', 'COPY'] as const;
export type ListType = (typeof LIST_TYPES)[number];

export interface Use {
  state: string;
  sync: string;
  access: string;
  layout: string;
  /** The least capable type of list that knows it. */
  needs: ListType;
}

function use(needs: ListType, state: string, sync: string, access = state, layout = access): Use {
  return { state, sync, access, layout, needs };
}

export const USES: Record<string, Use> = {
  'Drawn to': use('DIRECT', 'RENDER_TARGET', 'RENDER_TARGET'),
  'Written as depth': use('DIRECT', 'DEPTH_WRITE', 'DEPTH_STENCIL', 'DEPTH_STENCIL_WRITE'),
  'Written by a compute shader': use('COMPUTE', 'UNORDERED_ACCESS', 'COMPUTE_SHADING'),
  'Read by a pixel shader': use('DIRECT', 'PIXEL_SHADER_RESOURCE', 'PIXEL_SHADING', 'SHADER_RESOURCE'),
  'Read by a compute shader': use(
    'COMPUTE',
    'NON_PIXEL_SHADER_RESOURCE',
    'COMPUTE_SHADING',
    'SHADER_RESOURCE',
  ),
  'Copied to': use('COPY', 'COPY_DEST', 'COPY'),
  'Copied from': use('COPY', 'COPY_SOURCE', 'COPY'),
  'Not used in this submission': use('COPY', 'COMMON', 'NONE', 'NO_ACCESS', 'COMMON'),
};

/** The types of list that can record each kind. A copy queue changes no layouts. */
export function listsFor(before: Use, after: Use): Record<'legacy' | 'enhanced', ListType[]> {
  const least = Math.min(...[before, after].map(({ needs }) => LIST_TYPES.indexOf(needs)));
  const legacy = LIST_TYPES.slice(0, least + 1);
  return { legacy, enhanced: legacy.filter((type) => type !== 'COPY') };
}
