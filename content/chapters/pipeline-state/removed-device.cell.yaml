title: Losing the device
picture: A blue teapot patterned with stars, on a tray of orange tiles, with four soap bubbles floating round it.
program: teapot.ts
shaders: [teapot.hlsl]
camera: { eye: [0.6, 2.4, -4.4], target: [0, 0.5, 0] }
assets:
  teapot: { module: teapot.asset.ts }
  cube: { module: ../../assets/meshes.asset.ts, export: mesh, args: [cube] }
  sphere: { module: ../../assets/meshes.asset.ts, export: mesh, args: [sphere] }
  stars: { module: ../../assets/tiles.asset.ts, export: tile, args: [0, 128] }
  flowers: { module: ../../assets/tiles.asset.ts, export: tile, args: [1, 128] }
check: { frames: 2, steps: 100 }
views: [timeline]
pictureFrame: 4
show: { at: 'let frame = 1', code: false, views: [] }
edits:
  - find: 'for (let frame = 1; running(); frame++) renderFrame(frame);'
    replace: |-
      let frame = 1;
      try {
        for (; running(); frame++) {
          renderFrame(frame);
        }
      } catch (error) {
        const reason = device.GetDeviceRemovedReason();
        if (reason === S_OK) throw error;
        console.log(`Noticed in frame ${frame}. Reason: 0x${(reason >>> 0).toString(16)}`);
        console.log('Fence is UINT64_MAX:', fence.GetCompletedValue() === UINT64_MAX);
      }
misuses:
  - id: unloaded
    name: unload a texture that is still in a table
    edits:
      - find: "    renderFrame(frame);\n"
        replace: "    renderFrame(frame);\n    if (frame === 2) flowers.texture.Release();\n"
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    shows: an earlier frame
    explanation: The GPU is idle at the `Release`. In the next frame it follows the old descriptor to memory that has gone.
