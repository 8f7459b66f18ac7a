// The book's BRDF in double precision, in the textbook's forms and not the shader's. It is the tests'
// oracle, and it draws the figures where there is no GPU.
import { add, dot, lerp, normalize, type Vector } from './vectors';

export interface Material {
  albedo: Vector;
  roughness: number;
  metalness: number;
}

export interface Query extends Material {
  n: Vector;
  v: Vector;
  l: Vector;
}

export interface Terms {
  brdf: Vector;
  specular: Vector;
  F: Vector;
  D: number;
  G: number;
}

/** A BRDF: the reference, or some HLSL on a GPU. */
export type Evaluate = (queries: Query[]) => Promise<Terms[]>;

const DIELECTRIC_F0 = 0.04;
const LEAST_ROUGHNESS = 0.045;

export const alphaOf = (roughness: number): number => Math.max(roughness, LEAST_ROUGHNESS) ** 2;
export const f0Of = (albedo: number, metalness: number): number => lerp(DIELECTRIC_F0, albedo, metalness);

/** Walter et al. 2007, equation 33. */
export function ggx(cosine: number, alpha: number): number {
  return alpha ** 2 / (Math.PI * (cosine ** 2 * (alpha ** 2 - 1) + 1) ** 2);
}

/** Height-correlated masking and shadowing (Heitz 2014), with the two Λ terms multiplied out. */
function smith(cosV: number, cosL: number, alpha: number): number {
  const root = (cosine: number): number => Math.sqrt(alpha ** 2 + (1 - alpha ** 2) * cosine ** 2);
  return (2 * cosV * cosL) / (cosV * root(cosL) + cosL * root(cosV));
}

const schlick = (f0: number, cosine: number): number => f0 + (1 - f0) * (1 - cosine) ** 5;

export function referenceTerms({ n, v, l, albedo, roughness, metalness }: Query): Terms {
  const h = normalize(add(v, l));
  const [cosV, cosL, cosD] = [dot(n, v), dot(n, l), dot(v, h)];
  const D = ggx(dot(n, h), alphaOf(roughness));
  const G = smith(cosV, cosL, alphaOf(roughness));
  const F = albedo.map((channel) => schlick(f0Of(channel, metalness), cosD)) as Vector;
  const specular = F.map((channel) => (D * G * channel) / (4 * cosV * cosL)) as Vector;
  const entering = (1 - schlick(DIELECTRIC_F0, cosD)) * (1 - metalness);
  const brdf = specular.map((channel, index) => channel + (entering * albedo[index]) / Math.PI) as Vector;
  return { brdf, specular, F, D, G };
}

export const evaluateReference: Evaluate = async (queries) => queries.map(referenceTerms);
