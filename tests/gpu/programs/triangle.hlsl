struct Vertex { float4 position : SV_Position; float3 color : COLOR; };

Vertex VSMain(float2 position : POSITION, float3 color : COLOR)
{
    Vertex v = { float4(position, 0, 1), color };
    return v;
}

float4 PSMain(Vertex v) : SV_Target { return float4(v.color, 1); }
