RWStructuredBuffer<float> results : register(u0);

[numthreads(1, 1, 1)]
void CSMain()
{
    results[0] = 1;
}
