kind: predict
title: Read a signature
chapter: root-signatures
level: easy
minutes: 5
objectives:
  - Count what a root signature costs
  - Find the parameter and the heap slot that feed a register
prompt: |
  Work out what this root signature costs, and where a shader finds its registers.

  ```hlsl
  RootConstants(num32BitConstants = 16, b2),
  CBV(b0),
  StaticSampler(s0),
  DescriptorTable(CBV(b1), SRV(t4, numDescriptors = 8)),
  UAV(u0)
  ```
hints:
  - A table costs the same however many descriptors it has.
  - A static sampler is not a parameter, so it has no index.
  - The ranges of a table follow one another in the heap.
explanation: |
  The constants cost 16, the two root descriptors 2 each and the table 1, which makes
  21. The parameters are numbered in order, without the sampler, so the table is
  parameter 2. Its first descriptor is the CBV. `t4` is the next, at offset 1, and
  `t6` is two further on.
checks:
  - check: value
    id: dwords
    ask: What does this signature cost?
    is: 21
    unit: DWORDs
    mistakes:
      19: A root descriptor is a 64-bit address.
      22: A static sampler costs nothing, and a table costs 1 however many ranges it has.
      29: The descriptors are in the heap. The argument only says where they start.
  - check: value
    id: index
    ask: Which index do you pass to `SetGraphicsRootDescriptorTable`?
    is: 2
    mistakes:
      3: The static sampler is not a parameter.
      4: That is a register. The call takes the parameter's position.
  - check: value
    id: offset
    ask: How many descriptors after the table's start is the one that feeds `t6`?
    is: 3
    mistakes:
      6: The range starts at `t4`, not at `t0`.
      2: The CBV comes first, and takes a slot.
