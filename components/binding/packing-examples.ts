function cbuffer(name: string, members: string): string {
  return `cbuffer ${name}\n{\n${members.replace(/ ?([^;]+;)/g, '    $1\n')}};`;
}

export const EXAMPLES: Record<string, string> = {
  "The teapot's frame": cbuffer(
    'Frame',
    'float4x4 viewProjection; float3 eye; float3 lightColour; float3 toLight; float ambient;',
  ),
  'Nothing wasted': cbuffer('Fog', 'float3 colour; float density; float height; float3 wind;'),
  'A vector that will not fit': cbuffer('Sprite', 'float2 centre; float4 tint; float2 size;'),
  'An array of floats': cbuffer('Blur', 'float weights[5]; float radius;'),
  'A small matrix': cbuffer('Normals', 'float3x3 rotation; float scale; float4 tint;'),
  Booleans: cbuffer('Options', 'bool shadows; bool fog; float exposure;'),
};
