// The Cook-Torrance BRDF. All vectors have length 1 and point away from the
// surface: n is its normal, v leads to the viewer and l to the light.
#ifndef BRDF_HLSL
#define BRDF_HLSL

static const float PI = 3.14159265;

struct Material {
  float3 albedo;
  float roughness;
  float metalness;
};

// #region distribution
float alphaOf(float roughness) {
  float r = max(roughness, 0.045);
  return r * r;
}

// D: how densely the facets' normals crowd around h (GGX).
float distribution(float3 n, float3 h, float alpha) {
  float NdotH = dot(n, h);
  float3 lean = h - NdotH * n; // more exact than 1 - NdotH * NdotH
  float a2 = alpha * alpha;
  float spread = a2 * NdotH * NdotH + dot(lean, lean);
  return a2 / (PI * spread * spread);
}
// #endregion

// #region geometry
// The area of facets hidden from a direction, for each unit that is seen.
float hidden(float cosine, float alpha) {
  float tan2 = 1 / (cosine * cosine) - 1;
  return (sqrt(1 + alpha * alpha * tan2) - 1) / 2;
}

// G: the share of those facets that are both lit and seen (Smith).
float geometry(float NdotV, float NdotL, float alpha) {
  return 1 / (1 + hidden(NdotV, alpha) + hidden(NdotL, alpha));
}
// #endregion

// #region fresnel
// F: the share of its light that one facet reflects (Schlick).
float3 fresnel(float3 f0, float VdotH) {
  return f0 + (1 - f0) * pow(saturate(1 - VdotH), 5);
}
// #endregion

// #region metal
float3 f0Of(Material m) {
  return lerp(0.04, m.albedo, m.metalness);
}

// Light that goes in and scatters out again. A metal absorbs it.
float3 diffuse(float3 v, float3 l, Material m) {
  float3 entering = 1 - fresnel(0.04, dot(v, normalize(v + l)));
  return entering * (1 - m.metalness) * m.albedo / PI;
}
// #endregion

// #region specular
float3 specular(float3 n, float3 v, float3 l, Material m) {
  float3 h = normalize(v + l);
  float NdotV = max(dot(n, v), 1e-4);
  float NdotL = max(dot(n, l), 1e-4);
  float alpha = alphaOf(m.roughness);

  float D = distribution(n, h, alpha);
  float G = geometry(NdotV, NdotL, alpha);
  float3 F = fresnel(f0Of(m), dot(v, h));
  return D * G * F / (4 * NdotV * NdotL);
}
// #endregion

// #region brdf
float3 brdf(float3 n, float3 v, float3 l, Material m) {
  return diffuse(v, l, m) + specular(n, v, l, m);
}
// #endregion

// #region compensation
// Scales the specular term to put back light that bounces more than once.
// `kept` is the share that a white metal reflects in one bounce.
float3 compensation(float3 f0, float kept) {
  return 1 + f0 * (1 / kept - 1);
}
// #endregion

#endif
