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
show: { at: 'const source =', code: false }
views: [timeline]
misuses:
  - id: release-after-recording
    name: free the buffer once the copy is recorded
    edits:
      - find: "]);\nlist.Close();"
        replace: "]);\nstaging.Release();\nlist.Close();"
      - find: "waitForGpu();\nstaging.Release();"
        replace: 'waitForGpu();'
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: true
    shows: nothing
    explanation: The list holds the buffer's address, not a reference. The copy reaches for memory that has gone, and the device is removed.
  - id: release-after-submitting
    name: free the buffer once the copy is submitted
    edits:
      - find: "waitForGpu();\nstaging.Release();"
        replace: "staging.Release();\nwaitForGpu();"
    rule: OBJECT_DELETED_WHILE_STILL_IN_USE
    changesPicture: false
    explanation: This GPU had nothing else to do, and reached the copy just in time. Nothing made it do so.
  - id: early-reuse
    name: refill the staging buffer early
    edits:
      - find: "list.CopyTextureRegion(destination, 0, 0, 0, source, null);\n"
        replace: |
          list.CopyTextureRegion(destination, 0, 0, 0, source, null);
          staging.Map(0, null).write(0, new Uint8Array(TotalBytes >> 1).fill(200));
    rule: none
    changesPicture: true
    explanation: The next image, a grey one half as tall, goes into the buffer before the copy has run. The copy takes what it finds.
