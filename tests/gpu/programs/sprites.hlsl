StructuredBuffer<float2> centres : register(t0);

struct Vertex { float4 position : SV_Position; float4 color : COLOR; };

Vertex VSMain(float4 color : COLOR, uint id : SV_VertexID)
{
    Vertex v = { float4(centres[id], 0, 1), color };
    return v;
}

[maxvertexcount(4)]
void GSMain(point Vertex centre[1], inout TriangleStream<Vertex> strip)
{
    for (int i = 0; i < 4; i++)
    {
        Vertex corner = centre[0];
        corner.position.xy += float2((i & 1) - 0.5, 0.5 - (i >> 1));
        strip.Append(corner);
    }
    strip.RestartStrip();
}

float4 PSMain(Vertex v) : SV_Target { return v.color; }
