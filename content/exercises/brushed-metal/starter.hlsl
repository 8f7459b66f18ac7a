static const float PI = 3.14159265;

// h is a unit vector in the surface's frame: x runs along the tangent, y along the
// bitangent and z along the normal. alpha.x and alpha.y are the spreads of the
// slopes in those two directions.
float distribution(float3 h, float2 alpha) {
  float a2 = alpha.x * alpha.x;
  float spread = a2 * h.z * h.z + dot(h.xy, h.xy);
  return a2 / (PI * spread * spread);
}

// The highlight on a brushed ball. Leave this as it is.
float3 preview(float2 uv) {
  float2 p = 2.2 * uv - 1.1;
  if (dot(p, p) > 1) return 0.1;
  float D = distribution(float3(p, sqrt(1 - dot(p, p))), float2(0.6, 0.12));
  return sqrt(D / (1 + D)) * float3(1, 0.85, 0.7);
}
