// Ways to use a texture, in legacy and in enhanced terms.

export interface Use {
  name: string;
  state: string;
  sync: string;
  access: string;
  layout: string;
}

function use(name: string, state: string, sync: string, access = state, layout = access): Use {
  return { name, state, sync, access, layout };
}

export const USES = [
  use('Drawn to', 'RENDER_TARGET', 'RENDER_TARGET'),
  use('Written as depth', 'DEPTH_WRITE', 'DEPTH_STENCIL', 'DEPTH_STENCIL_WRITE'),
  use('Compute shader writes', 'UNORDERED_ACCESS', 'COMPUTE_SHADING'),
  use('Pixel shader reads', 'PIXEL_SHADER_RESOURCE', 'PIXEL_SHADING', 'SHADER_RESOURCE'),
  use('Compute shader reads', 'NON_PIXEL_SHADER_RESOURCE', 'COMPUTE_SHADING', 'SHADER_RESOURCE'),
  use('Copied to', 'COPY_DEST', 'COPY'),
  use('Copied from', 'COPY_SOURCE', 'COPY'),
  use('Not in this submission', 'COMMON', 'NONE', 'NO_ACCESS', 'COMMON'),
];
