// The same kernels written directly in WGSL, without guards, to show what the HLSL path costs.

type Defines = Record<string, number>;

const SHARED = `
struct Body { position: vec4f, velocity: vec4f }
struct Step { count: u32, mass: f32, softening: f32, timeStep: f32, damping: f32 }
@group(0) @binding(0) var<uniform> step: Step;
@group(0) @binding(1) var<storage> before: array<Body>;
@group(0) @binding(2) var<storage, read_write> after: array<Body>;

fn inverseCube(r: vec3f) -> f32 {
  let squared = fma(r.z, r.z, fma(r.y, r.y, fma(r.x, r.x, step.softening * step.softening)));
  return inverseSqrt(squared * squared * squared);
}

fn positionOf(index: u32) -> vec3f {
  return select(vec3f(1e18), before[index].position.xyz, index < step.count);
}

fn advance(index: u32, acceleration: vec3f) {
  let body = before[index];
  let velocity = (body.velocity.xyz + acceleration * step.timeStep) * step.damping;
  after[index] = Body(body.position + vec4f(velocity * step.timeStep, 0), vec4f(velocity, length(acceleration)));
}`;

/** WGSL has no [unroll]. */
function times(count: number, code: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => `{ ${code(index)} }`).join('\n');
}

const sliced = ({ OWN, SLICES, GROUP }: Defines): string => `${SHARED}
const GROUP = ${GROUP}u;
const TILE = 4 * GROUP;
const TEAMS = GROUP / ${SLICES};
const BODIES = TEAMS * ${OWN};
var<workgroup> tile: array<vec4f, TILE>;

@compute @workgroup_size(GROUP)
fn CSMain(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) inGroup: u32) {
  let thread = inGroup % GROUP;
  var here: array<vec3f, ${OWN}>;
  var sum: array<vec3f, ${OWN}>;
  var start = 0u;
  loop {
    if (start == 0) {
      ${times(OWN, (i) => `here[${i}] = positionOf(group.x * BODIES + thread % TEAMS * ${OWN} + ${i});`)}
    }
    ${times(4, (k) => `tile[${k} * GROUP + thread] = vec4f(positionOf(start + ${k} * GROUP + thread), 0);`)}
    workgroupBarrier();
    for (var j = 0u; j < TILE / ${SLICES}; j++) {
      let there = tile[j * ${SLICES} + thread / TEAMS].xyz;
      ${times(OWN, (i) => `let r = there - here[${i}]; sum[${i}] = fma(r, vec3f(inverseCube(r)), sum[${i}]);`)}
    }
    workgroupBarrier();
    continuing { start += TILE; break if start >= step.count; }
  }
  ${times(OWN, (i) => `tile[thread * ${OWN} + ${i}] = vec4f(sum[${i}], 0);`)}
  workgroupBarrier();
  let index = group.x * BODIES + thread;
  if (thread >= BODIES || index >= step.count) { return; }
  var total = vec3f();
  for (var s = 0u; s < ${SLICES}; s++) { total += tile[s * BODIES + thread].xyz; }
  advance(index, step.mass * total);
}`;

const paired = ({ OWN, RING, SHARES }: Defines): string => `enable subgroups;
diagnostic(off, subgroup_uniformity);
${SHARED}
const OWN = ${OWN}u;
const RING = ${RING}u;
const FINE = f32(1 << 20);
@group(0) @binding(3) var<storage, read_write> totals: array<atomic<i32>>;

fn addTo(index: u32, acceleration: vec3f) {
  if (index >= step.count) { return; }
  let whole = vec3i(round(acceleration));
  let fraction = vec3i(round((acceleration - vec3f(whole)) * FINE));
  ${times(
    3,
    (axis) => `if (whole[${axis}] != 0) { atomicAdd(&totals[${axis} * step.count + index], whole[${axis}]); }
    atomicAdd(&totals[${axis + 3} * step.count + index], fraction[${axis}]);`,
  )}
}

@compute @workgroup_size(64)
fn CSPairs(@builtin(global_invocation_id) id: vec3u, @builtin(workgroup_id) group: vec3u,
           @builtin(subgroup_invocation_id) lane: u32) {
  let seat = lane % RING;
  let next = lane - seat + (seat + 1) % RING;
  let block = id.x / RING;
  let blocks = (step.count + OWN * RING - 1) / (OWN * RING);
  var here: array<vec3f, OWN>;
  var sum: array<vec3f, OWN>;
  ${times(OWN, (i) => `here[${i}] = positionOf((block * OWN + ${i}) * RING + seat);`)}
  for (var row = group.y; row < (blocks / 2 + 1) * OWN; row += ${SHARES}) {
    let visitor = (block * OWN + row) % (blocks * OWN) * RING + seat;
    var there = positionOf(visitor);
    var reaction = vec3f();
    for (var stretch = 0u; stretch < RING / 4; stretch++) {
      ${times(
        4,
        () => `${times(
          OWN,
          (i) => `let r = there - here[${i}];
          let strength = vec3f(inverseCube(r));
          sum[${i}] = fma(r, strength, sum[${i}]);
          reaction = fma(r, -strength, reaction);`,
        )}
        there = subgroupShuffle(there, next);
        reaction = subgroupShuffle(reaction, next);`,
      )}
    }
    let apart = row / OWN;
    if (apart != 0 && 2 * apart != blocks && block < blocks) { addTo(visitor, step.mass * reaction); }
  }
  ${times(OWN, (i) => `addTo((block * OWN + ${i}) * RING + seat, step.mass * sum[${i}]);`)}
}

@compute @workgroup_size(64)
fn CSMain(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= step.count) { return; }
  var acceleration: vec3f;
  ${times(
    3,
    (axis) => `let whole = &totals[${axis} * step.count + id.x];
    let fraction = &totals[${axis + 3} * step.count + id.x];
    acceleration[${axis}] = f32(atomicLoad(whole)) + f32(atomicLoad(fraction)) / FINE;
    atomicStore(whole, 0);
    atomicStore(fraction, 0);`,
  )}
  advance(id.x, acceleration);
}`;

export const BY_HAND: Record<string, (defines: Defines) => { code: string; group: number }> = {
  sliced: (defines) => ({ code: sliced(defines), group: defines.GROUP }),
  paired: (defines) => ({ code: paired(defines), group: 64 }),
};
