#define SIGNATURE "UAV(u0), SRV(t0)"

RWStructuredBuffer<float> values : register(u0);
StructuredBuffer<float> others : register(t0);

[numthreads(64, 1, 1)]
void Fill(uint id : SV_DispatchThreadID) { values[id] = id; }

[numthreads(64, 1, 1)]
void Square(uint id : SV_DispatchThreadID) { values[id] *= values[id]; }

[numthreads(64, 1, 1)]
void Add(uint id : SV_DispatchThreadID) { values[id] += others[id]; }
