// The share of light that a surface reflects, for each of red, green and blue.
float3 fresnel(float3 f0, float VdotH) {
  return f0;
}

// A gold ball under an even sky. Leave this as it is.
float3 preview(float2 uv) {
  float2 p = 2.2 * uv - 1.1;
  float facing = sqrt(saturate(1 - dot(p, p)));
  return facing > 0 ? fresnel(float3(0.8, 0.45, 0.08), facing) : 0.1;
}
