#include "light/brdf.hlsl"
#include "light/display.hlsl"

static const float3 VIEW = float3(0, 0, 1);
static const float3 SUN = 3, SKY = float3(0.2, 0.25, 0.35);

// `normal` comes straight from the rasteriser. `occlusion` is from the material's
// map, and `sunlit` from the shadow map.
float3 shade(float3 normal, float3 toSun, float3 albedo, float occlusion, float sunlit) {
  Material m = { albedo, 0.45, 0 };
  float3 n = normal;
  float NdotL = saturate(dot(n, toSun));
  float3 matt = diffuse(VIEW, toSun, m) * NdotL;
  float3 shine = specular(n, VIEW, toSun, m);
  float3 direct = (matt + shine) * SUN * NdotL;
  float3 indirect = albedo * SKY;
  return (direct + indirect) * occlusion * sunlit;
}

// A grooved ball with a shadow across it. Leave this as it is.
float3 preview(float2 uv) {
  float2 p = float2(2.2, -2.2) * (uv - 0.5);
  if (dot(p, p) > 1) return 0.1;
  float3 normal = float3(p, sqrt(1 - dot(p, p))) * (0.95 + 0.05 * cos(14 * p.x));
  float occlusion = 0.7 + 0.3 * cos(18 * p.y);
  float sunlit = smoothstep(0.1, 0.2, abs(p.x + p.y - 0.6));
  float3 toSun = normalize(float3(-1, 1, 1));
  return sqrt(neutral(shade(normal, toSun, float3(0.1, 0.4, 0.5), occlusion, sunlit)));
}
