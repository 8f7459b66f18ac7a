// Evaluates brdf.hlsl at a list of places, for the figures and the tests.
#include "brdf.hlsl"

struct Query {
  float3 n, v, l;
  Material material;
};

struct Terms {
  float3 brdf, specular, F;
  float D, G;
};

StructuredBuffer<Query> queries : register(t0, space9);
RWStructuredBuffer<Terms> answers : register(u0, space9);

[numthreads(64, 1, 1)]
void measure(uint3 thread : SV_DispatchThreadID) {
  Query q = queries[thread.x];
  float3 h = normalize(q.v + q.l);
  float alpha = alphaOf(q.material.roughness);
  Terms terms;
  terms.brdf = brdf(q.n, q.v, q.l, q.material);
  terms.specular = specular(q.n, q.v, q.l, q.material);
  terms.F = fresnel(f0Of(q.material), dot(q.v, h));
  terms.D = distribution(q.n, h, alpha);
  terms.G = geometry(dot(q.n, q.v), dot(q.n, q.l), alpha);
  answers[thread.x] = terms;
}
