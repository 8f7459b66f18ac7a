struct Body
{
    float3 position;
    float3 velocity;
};

RWStructuredBuffer<float> results : register(u0);
StructuredBuffer<Body> bodies : register(t0);

[RootSignature("UAV(u0), DescriptorTable(SRV(t0))")]
[numthreads(1, 1, 1)]
void CSMain()
{
    results[0] = bodies[1].velocity.x;
}
