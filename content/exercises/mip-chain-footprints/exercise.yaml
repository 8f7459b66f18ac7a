kind: predict
title: Three compressed mips
chapter: texture-upload
level: medium
minutes: 10
objectives:
  - Lay out a block-compressed mip chain in a staging buffer
prerequisites: [row-pitch]
prompt: |
  A texture is 200 texels wide and 120 high, with three mips. Its format is `BC1_UNORM`,
  which stores each block of 4 × 4 texels in 8 bytes. You ask `GetCopyableFootprints`
  for all three mips, from offset 0.
hints:
  - Count in blocks, and round up. Mip 2 is 50 × 30 texels.
  - A pitch is a multiple of 256, and a mip starts at a multiple of 512.
  - The last row of a mip is not padded.
explanation: |
  Mip 0 is 50 × 30 blocks: rows of 400 bytes, at a pitch of 512. It ends at 15,248, so
  mip 1 starts at 15,360. That is 25 × 15 blocks: rows of 200 bytes, at a pitch of 256.
  It ends at 19,144, so mip 2 starts at 19,456. Its 50 × 30 texels round up to 13 × 8
  blocks, with rows of 104 bytes, and it ends at 19,456 + 7 × 256 + 104 = 21,352.
checks:
  - check: value
    id: rows
    ask: How many rows do you copy for mip 2?
    is: 8
    provenBy: footprints.ts
    mistakes:
      30: That is its height in texels. A row of a compressed format is a row of blocks.
      7: The last two lines of texels need a row of blocks too.
  - check: value
    id: offset
    ask: At what offset does mip 1 start?
    is: 15360
    unit: bytes
    provenBy: footprints.ts
    mistakes:
      15248: Mip 0 ends there, but a mip must start at a multiple of 512.
      12000: That is the blocks of mip 0 alone, with no padding.
  - check: value
    id: total
    ask: How large must the staging buffer be?
    is: 21352
    unit: bytes
    provenBy: footprints.ts
    mistakes:
      21504: The last row is not padded, and the total is not rounded up.
      21096: Mip 2 starts at a multiple of 512, and has eight rows.
