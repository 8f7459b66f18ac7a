#include "brdf.hlsl"

// #region phong
float3 phong(float3 n, float3 v, float3 l, Material m) {
  // About as wide a highlight as Cook-Torrance's.
  float shininess = 0.5 / pow(alphaOf(m.roughness), 2);
  float highlight = pow(saturate(dot(reflect(-l, n), v)), shininess);
  return (m.albedo + 0.6 * highlight) / PI;
}
// #endregion
