// The pull of a softened sun at the origin.
float2 accelerationAt(float2 position) {
  return -position * pow(dot(position, position) + 0.25, -1.5);
}

// Gives the new position in xy, and the new velocity in zw.
float4 takeStep(float2 position, float2 velocity, float dt) {
  float2 acceleration = accelerationAt(position);
  position += velocity * dt;
  velocity += acceleration * dt;
  return float4(position, velocity);
}
