// The upper left half of the picture, in white.
float4 VSMain(uint id : SV_VertexID) : SV_Position { return float4(id == 1 ? 1 : -1, id == 2 ? -1 : 1, 0, 1); }
float4 PSMain() : SV_Target { return 1; }
