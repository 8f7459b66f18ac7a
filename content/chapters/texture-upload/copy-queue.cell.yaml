title: Uploading on the copy queue
picture: Four cubes, tiled with blue stars, orange flowers, green diamonds and purple rings.
program: cubes.ts
shaders: [cubes.hlsl]
aspect: 2.8
assets:
  star: { module: ../../assets/tiles.asset.ts, export: tile, args: [0] }
  flower: { module: ../../assets/tiles.asset.ts, export: tile, args: [1] }
  diamonds: { module: ../../assets/tiles.asset.ts, export: tile, args: [2] }
  rings: { module: ../../assets/tiles.asset.ts, export: tile, args: [3] }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
check: { frames: 2, steps: 300 }
show: { at: 'const NAMES', picture: false }
views: [timeline]
rows: { timeline: 3 }
still: true
edits:
  - find: |-
      const tiles = NAMES.map((name) => upload(list, name, COPY_DEST));
      list.ResourceBarrier(
        tiles.map(({ texture }) => Transition(texture, COPY_DEST, READABLE)),
      );
    replace: |-
      const COPY = D3D12_COMMAND_LIST_TYPE_COPY;
      const copyQueue = device.CreateCommandQueue({ Type: COPY });
      const copyAllocator = device.CreateCommandAllocator(COPY);
      const copyList = device.CreateCommandList(0, COPY, copyAllocator);
      const copied = device.CreateFence(0, D3D12_FENCE_FLAG_NONE);

      const COMMON = D3D12_RESOURCE_STATE_COMMON;
      const tiles = NAMES.map((name) => upload(copyList, name, COMMON));
      copyList.Close();
      copyQueue.ExecuteCommandLists([copyList]);
      copyQueue.Signal(copied, 1);
      queue.Wait(copied, 1);
misuses:
  - id: no-wait
    name: do not wait for the copy queue
    edits:
      - find: "queue.Wait(copied, 1);\n"
        replace: ''
    rule: OBJECT_ACCESSED_WHILE_STILL_IN_USE
    changesPicture: true
    explanation: Submitting first does not mean finishing first. The draws read the textures before the copies have finished, and the staging buffers are released too soon.
  - id: barrier-on-copy-list
    name: transition on the copy list
    edits:
      - find: 'copyList.Close();'
        replace: "copyList.ResourceBarrier([Transition(tiles[0].texture, COPY_DEST, READABLE)]);\ncopyList.Close();"
    rule: RESOURCE_BARRIER_INVALID_COMMAND_LIST_TYPE
    changesPicture: false
    explanation: A copy queue has no pixel shaders, and does not know their state.
