kind: sync
title: There and back again
chapter: root-signatures
level: medium
minutes: 10
objectives:
  - Set the root signature that a pipeline was made with
  - Set every argument again after a change of signature
prompt: |
  This program should add 1.5 to every value in a buffer, scale them by 0.25, and add
  1.5 again. The two passes have different root signatures, which you can read in
  `passes.hlsl`. Make all three dispatches valid, and give each the amount in its comment.
files: [passes.hlsl]
hints:
  - '`SetPipelineState` does not set a root signature.'
  - The two signatures list their parameters in opposite orders.
  - What is left of the first pass's arguments when you come back to its signature?
explanation: |
  Each pass needs its own signature on the list, and each change of signature discards
  every argument. So the second and third dispatches both set the constant and the
  address afresh, at the indices that their own signature gives them.
solution:
  - find: 'list.SetComputeRoot32BitConstants(0, [0.25]);'
    replace: |-
      list.SetComputeRootSignature(scale.signature);
      list.SetComputeRootUnorderedAccessView(0, address);
      list.SetComputeRoot32BitConstants(1, [0.25]);
  - find: '// Add 1.5 again.'
    replace: |-
      // Add 1.5 again.
      list.SetComputeRootSignature(add.signature);
      list.SetComputeRootUnorderedAccessView(1, address);
      list.SetComputeRoot32BitConstants(0, [1.5], 0);
second:
  - find: 'list.SetComputeRoot32BitConstants(1, [0.25]);'
    replace: 'list.SetComputeRoot32BitConstant(1, 0.25, 0);'
checks:
  - { check: safe }
  - { check: sameWork }
wrong:
  - why: Expects the address to survive the change of signature.
    answer:
      - find: "list.SetComputeRootUnorderedAccessView(0, address);\n"
        replace: ''
    fails: safe
  - why: Leaves out the last dispatch.
    answer:
      - { find: "dispatch();\n\nlist.Close();", replace: 'list.Close();' }
    fails: sameWork
alsoRight:
  'drop fence.SetEventOnCompletion(1, null)': Nothing is released or read afterwards.
