title: Threads
picture: A round field of hexagonal pillars, recorded in parts by several threads.
program: ../chapters/multithreaded-recording/parallel.ts
shaders: [scene.hlsl]
views: [timeline, statistics]
rows: { timeline: 6 }
check: { frames: 3 }
pictureFrame: 40
controls:
  - kind: slider
    input: threads
    label: Recording threads
    min: 1
    max: 4
    step: 1
    value: 3
    restart: true
