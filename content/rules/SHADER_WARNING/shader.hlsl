RWStructuredBuffer<float> results : register(u0);

[numthreads(1, 1, 1)]
void CSMain()
{
    float share = 1.0 / 2.0;
    results[0] = share;
}
