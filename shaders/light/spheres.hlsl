// Spheres on a wall, found by arithmetic in each pixel. x is to the right, y is
// up and z is towards you. A sphere's radius is 1.
#include "brdf.hlsl"
#include "display.hlsl"
#include "phong.hlsl"
#include "sampling.hlsl"
#include "studio.hlsl"

cbuffer Scene : register(b0) {
  float2 size;
  float2 grid; // columns, rows
  float3 albedo;
  float roughness;
  float3 toLamp;
  float metalness;
  float lamp; // the strength of the one small light
  float room; // the strength of the studio around it
  float furnace; // 1 replaces both with an even white light
  float compensate;
  float term;
  float wipe; // the share of the picture, from the left, that is Phong's
  float rays;
};

static const float3 VIEW = float3(0, 0, 1);
static const float SPACING = 2.3;
static const int ALL = 0, DIFFUSE = 1, SPECULAR = 2, D = 3, G = 4, F = 5;

Material materialAt(float2 cell) {
  float2 along = cell / max(grid - 1, 1);
  Material m = { albedo, roughness, metalness };
  if (grid.x > 1) m.roughness = lerp(0.1, 1, along.x);
  if (grid.y > 1) m.metalness = along.y;
  return m;
}

float3 reflectance(float3 n, float3 v, float3 l, Material m, float3 boost,
                   bool usePhong) {
  if (usePhong) return phong(n, v, l, m);
  if (term == DIFFUSE) return diffuse(v, l, m);
  if (term == SPECULAR) return specular(n, v, l, m);
  float3 f = brdf(n, v, l, m);
  if (compensate) f += (boost - 1) * specular(n, v, l, m);
  return f;
}

// The reflection integral, from rays that favour the two lobes in turn.
float3 roomLight(float3 n, Material m, float3 boost, bool usePhong) {
  float3x3 frame = frameAround(n);
  float3 v = mul(frame, VIEW);
  float alpha = max(m.roughness * m.roughness, 0.002);
  float turn = atan2(toLamp.x, toLamp.z);
  uint count = rays;
  float3 sum = 0;
  for (uint i = 0; i < 2 * count; i++) {
    float2 u = evenPoint(i / 2, count);
    float3 l = i % 2 ? chooseDiffuse(u) : chooseSpecular(u, v, alpha);
    if (l.z <= 0) continue;
    float solidAngle = 1 / (count * (l.z / PI + specularDensity(v, l, alpha)));
    float3 light = 1;
    if (!furnace) {
      light = room * studio(mul(l, frame), turn, 0.03 + 1.3 * sqrt(solidAngle));
    }
    sum += reflectance(UP, v, l, m, boost, usePhong) * light * l.z * solidAngle;
  }
  return sum;
}

float3 termAlone(float3 n, Material m) {
  float alpha = alphaOf(m.roughness);
  float NdotL = dot(n, toLamp);
  if (term == D) return reinhard(distribution(n, normalize(VIEW + toLamp), alpha));
  if (term == G) return NdotL > 0 ? geometry(n.z, NdotL, alpha) : 0;
  return fresnel(f0Of(m), n.z); // of the facets that lie flat
}

float3 shadeSphere(float3 n, Material m, bool usePhong) {
  if (term >= D) return termAlone(n, m);
  float3 boost = 1;
  if (compensate) {
    float2 share = reflectedShare(n.z, m.roughness, rays);
    boost = compensation(f0Of(m), share.x + share.y);
  }
  float3 light = roomLight(n, m, boost, usePhong);
  if (furnace) return light / 2;
  float irradiance = lamp * saturate(dot(n, toLamp));
  light += reflectance(n, VIEW, toLamp, m, boost, usePhong) * irradiance;
  return neutral(light);
}

float2 cellAt(float2 p) {
  return clamp(round(p / SPACING + (grid - 1) / 2), 0, grid - 1);
}

float2 centreOf(float2 cell) {
  return (cell - (grid - 1) / 2) * SPACING;
}

float3 shadeWall(float2 p) {
  if (furnace) return 0.5;
  float open = 1, lit = 1;
  for (int i = 0; i < 9; i++) {
    float2 cell = cellAt(p) + float2(i % 3 - 1, i / 3 - 1);
    if (any(cell < 0) || any(cell >= grid)) continue;
    float3 toCentre = float3(centreOf(cell) - p, 1);
    open *= 1 - pow(length(toCentre), -3);
    float along = max(dot(toCentre, toLamp), 0.01);
    float miss = length(toCentre - along * toLamp) - 1;
    lit *= smoothstep(-0.3 * along, 0.3 * along, miss);
  }
  float2 fromGlow = p / (grid * SPACING + 2) - 0.3 * toLamp.xy;
  float glow = exp(-2.2 * dot(fromGlow, fromGlow));
  return float3(0.016, 0.019, 0.028) * open * (0.45 + 1.5 * lit * glow);
}

float4 PSMain(float4 pixel : SV_Position) : SV_Target {
  float2 needed = (grid * SPACING * 1.03 + 0.25) / size;
  float pixelSize = max(needed.x, needed.y);
  float2 p = (pixel.xy - size / 2) * float2(pixelSize, -pixelSize);
  float2 cell = cellAt(p);
  float2 offset = p - centreOf(cell);
  float cover = saturate((1 - length(offset)) / pixelSize + 0.5);
  float pastWipe = pixel.x - wipe * size.x;

  float3 color = 0;
  if (cover < 1) color += (1 - cover) * shadeWall(p);
  if (cover > 0) {
    float z = sqrt(max(1 - dot(offset, offset), pixelSize / 2));
    float3 n = normalize(float3(offset, z));
    color += cover * shadeSphere(n, materialAt(cell), pastWipe < 0);
  }
  return float4(wipe > 0 && abs(pastWipe) < 0.8 ? 0.7 : color, 1);
}
