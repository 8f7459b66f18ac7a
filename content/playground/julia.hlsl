cbuffer Frame : register(b0) { float2 size; float time; };

cbuffer Look : register(b1)
{
    float real;      // @slider -1 0.5 -0.78
    float imaginary; // @slider 0 1 0.17
    int steps;       // @slider 4 256 96
};

RWTexture2D<float4> picture : register(u0);

// One thread for each pixel: how soon does z = z * z + c escape?
[numthreads(8, 8, 1)]
void CSMain(uint3 id : SV_DispatchThreadID)
{
    float2 z = 2.2 * (id.xy + 0.5 - 0.5 * size) / size.y;
    float2 c = float2(real, imaginary + 0.012 * sin(0.4 * time));

    int i = 0;
    for (; i < steps && dot(z, z) < 64.0; i++)
        z = float2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;

    float3 colour = float3(1.0, 0.95, 0.8);
    if (i < steps)
    {
        // How far z overshot turns the whole count into a smooth one.
        float late = (i + 2.0 - log2(log2(dot(z, z)))) / steps;
        float glow = smoothstep(0.0, 0.3, late);
        float gold = smoothstep(0.25, 0.8, late);
        colour = float3(0.03, 0.04, 0.1);
        colour = lerp(colour, float3(0.15, 0.45, 0.85), glow);
        colour = lerp(colour, float3(1.0, 0.7, 0.25), gold);
    }
    picture[id.xy] = float4(colour, 1.0);
}
