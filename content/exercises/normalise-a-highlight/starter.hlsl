static const float PI = 3.14159265;

// Blinn's distribution of facets. NdotH lies between 0 and 1.
float distribution(float NdotH, float shininess) {
  return pow(NdotH, shininess);
}

// Four highlights, each twice as tight as the last. Leave this as it is.
float3 preview(float2 uv) {
  float2 p = 2.2 * frac(2 * uv) - 1.1;
  float shininess = exp2(1 + floor(2 * uv.x) + 2 * floor(2 * uv.y));
  float NdotH = sqrt(max(1 - dot(p, p), 1e-6));
  return distribution(NdotH, shininess) / 3;
}
