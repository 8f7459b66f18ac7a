// One texel of a smaller mip, from two of the larger. All three are sRGB-encoded.
float3 average(float3 a, float3 b) {
  return (a + b) / 2;
}

// Fine red and green stripes, and below them their next mip. From a distance the
// two halves should match. Leave this as it is.
float3 preview(float2 uv) {
  float3 red = float3(1, 0, uv.x), green = float3(0, 1, 0);
  if (uv.y > 0.5) return average(red, green);
  return frac(32 * uv.y) < 0.5 ? red : green;
}
