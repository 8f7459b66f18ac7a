title: How long the staging buffer must live
picture: A banner with a red and white lighthouse on a rock, at sunset over a lake.
program: upload.ts
shaders: [banner.hlsl]
assets:
  image:
    module: ../../assets/poster.asset.ts
    export: poster
    drop: { label: Use your own image }
check: { frames: 2, steps: 300 }
still: true
show: { at: 'const source =' }
views: [timeline]
misuses:
  - id: early-release
    name: free the staging buffer early
    edits:
      - find: "waitForGpu();\nstaging.Release();"
        replace: "staging.Release();\nwaitForGpu();"
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    explanation: The list holds the buffer's address, not a reference. The copy reads memory that is no longer yours.
  - id: early-reuse
    name: refill the staging buffer early
    edits:
      - find: "list.CopyTextureRegion(destination, 0, 0, 0, source, null);\n"
        replace: |
          list.CopyTextureRegion(destination, 0, 0, 0, source, null);
          staging.Map(0, null).write(0, new Uint8Array(TotalBytes >> 1).fill(200));
    rule: none
    changesPicture: true
    explanation: The next image, a grey one, goes into the buffer when the copy is recorded but has not run. The copy takes what it finds.
