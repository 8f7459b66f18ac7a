title: Replacing a buffer
picture: A turning sunflower head of round seeds, gold at the centre and blue at the rim.
program: flower.ts
shaders: [flower.hlsl]
views: [timeline]
check: { frames: 4, steps: 3000 }
show: { at: function releaseFinished, views: [] }
edits:
  - find: 'for (let frame = 1;'
    replace: |-
      const retired: { buffer: ID3D12Resource; lastUse: number }[] = [];

      function releaseFinished() {
        const finished = fence.GetCompletedValue();
        while (retired.length > 0 && retired[0].lastUse <= finished)
          retired.shift()!.buffer.Release();
      }

      for (let frame = 1;
  - find: "  allocators[slot].Reset();\n"
    replace: |2
        releaseFinished();
        if (frame % 60 === 3) {
          retired.push({ buffer: constants.buffer, lastUse: frame - 1 });
          constants = createConstants();
        }
        allocators[slot].Reset();
misuses:
  - id: release-now
    name: release in flight
    edits:
      - find: 'retired.push({ buffer: constants.buffer, lastUse: frame - 1 });'
        replace: constants.buffer.Release();
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    shows: an earlier frame
    explanation: The frame before this one is still drawing from that buffer. Its next read is a page fault.
