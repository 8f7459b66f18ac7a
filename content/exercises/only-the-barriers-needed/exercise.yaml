kind: sync
title: Only the barriers that it needs
chapter: barriers
level: medium
minutes: 12
objectives:
  - Choose between a transition, a UAV barrier and no barrier at all
prerequisites: [follow-the-state]
prompt: |
  This list fills two buffers, squares the values in one, adds the other to it, and
  copies the result out. It has no barriers. Make it correct with no more than four,
  counting each element of an array, and keep it to one submission.
files: [passes.hlsl]
hints:
  - Both buffers start in `COMMON`, so their first uses need nothing.
  - For each command, ask what it reads, and which command wrote that.
  - '`Add` reads `b` through an SRV, in a compute shader.'
explanation: |
  The two fills are independent, and may overlap. `Square` reads what the first fill
  wrote to `a`, and `Add` reads what `Square` wrote, so each needs a UAV barrier. `b`
  changes from a UAV to an SRV, and `a` to the source of a copy. Those transitions wait
  for the writes themselves, and need no UAV barrier beside them.
solution:
  - find: '// Square a.'
    replace: "// Square a.\nlist.ResourceBarrier([UAV(a)]);"
  - find: '// Add b to a.'
    replace: |-
      // Add b to a.
      list.ResourceBarrier([
        UAV(a),
        Transition(b, UNORDERED_ACCESS, D3D12_RESOURCE_STATE_NON_PIXEL_SHADER_RESOURCE),
      ]);
  - find: '// Copy a out.'
    replace: |-
      // Copy a out.
      list.ResourceBarrier([Transition(a, UNORDERED_ACCESS, D3D12_RESOURCE_STATE_COPY_SOURCE)]);
second:
  - {
      find: 'list.ResourceBarrier([UAV(a)]);',
      replace: 'list.ResourceBarrier([UAV(null)]);',
    }
checks:
  - { check: safe, points: 2 }
  - { check: sameWork }
  - { check: measure, id: submissions, of: submissions, atMost: 1, points: 0 }
  - check: measure
    of: barriers
    atMost: 4
    advice: Promotion covers a first use, and a transition does the work of a UAV barrier.
wrong:
  - why: Adds only the transitions.
    answer:
      - { find: 'list.ResourceBarrier([UAV(a)]);', replace: '' }
      - { find: "  UAV(a),\n", replace: '' }
    fails: safe
    rule: MISSING_UAV_BARRIER
  - why: Uses the pixel shader's state for a compute shader.
    answer: [{ find: STATE_NON_PIXEL, replace: STATE_PIXEL }]
    fails: safe
    rule: INVALID_SUBRESOURCE_STATE
  - why: Puts a UAV barrier before a transition.
    answer: [{ find: '[Transition(a,', replace: '[UAV(a), Transition(a,' }]
    fails: measure
