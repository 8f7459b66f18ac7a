// Chooses the directions over which an integral is estimated. They lie in the
// surface's own frame, where the normal is UP.
#ifndef SAMPLING_HLSL
#define SAMPLING_HLSL
#include "brdf.hlsl"

static const float3 UP = float3(0, 0, 1);

// Point i of `count`, spread evenly over the unit square (Hammersley).
float2 evenPoint(uint i, uint count) {
  return float2(reversebits(i) / 4294967296.0, (i + 0.5) / count);
}

// Its rows are two tangents and n. mul(frame, x) goes in, mul(x, frame) comes out.
float3x3 frameAround(float3 n) {
  float side = n.z < 0 ? -1 : 1;
  float3 tangent = float3(1, 0, 0) - (n + side * UP) * n.x / (1 + abs(n.z));
  return float3x3(tangent, cross(n, tangent), n);
}

float3 onSphere(float turns, float z) {
  float angle = 2 * PI * turns;
  return float3(sqrt(saturate(1 - z * z)) * float2(cos(angle), sin(angle)), z);
}

// Its density is l.z / PI.
float3 chooseDiffuse(float2 u) {
  return onSphere(u.x, sqrt(u.y));
}

// Mirrors v in one of the GGX facets that v can see (Dupuy and Benyoub, 2023).
float3 chooseSpecular(float2 u, float3 v, float alpha) {
  float3 stretch = float3(alpha, alpha, 1);
  float3 stretched = normalize(v * stretch);
  float3 cap = onSphere(u.x, lerp(-stretched.z, 1, u.y));
  return reflect(-v, normalize((cap + stretched) * stretch));
}

// The area of the facets that face v, as seen from v.
float seenArea(float3 v, float alpha) {
  return (v.z + length(v * float3(alpha, alpha, 1))) / 2;
}

// How often, per steradian, chooseSpecular gives l. It does not call brdf.hlsl,
// so the estimates stay honest whatever is written there.
float specularDensity(float3 v, float3 l, float alpha) {
  float3 h = normalize(v + l) * float3(1, 1, alpha);
  float facets = alpha * alpha / (PI * dot(h, h) * dot(h, h));
  return facets / (4 * seenArea(v, alpha));
}

// #region share
// A in x, and B in y: the specular term reflects f0 * A + B of an even light.
float2 reflectedShare(float NdotV, float roughness, uint count) {
  float alpha = max(roughness * roughness, 0.002);
  float3 v = onSphere(0, NdotV);
  float2 sum = 0;
  for (uint i = 0; i < count; i++) {
    float3 l = chooseSpecular(evenPoint(i, count), v, alpha);
    float edge = fresnel(0, dot(v, normalize(v + l))).r;
    // The rays were chosen in proportion to D, so D has cancelled.
    if (l.z > 0) sum += float2(1 - edge, edge) * geometry(v.z, l.z, alpha);
  }
  return sum * seenArea(v, alpha) / (v.z * count);
}
// #endregion

#endif
