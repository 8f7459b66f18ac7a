title: A slice of constants for each frame
picture: A turning sunflower head of round seeds, gold at the centre and blue at the rim.
program: flower.ts
shaders: [flower.hlsl]
views: [timeline]
check: { frames: 4, steps: 3000 }
show: { at: for (let frame, views: [] }
misuses:
  - id: one-slice
    name: overwrite constants in flight
    edits:
      - { find: 'drawFlower(frame, slot * SLICE)', replace: 'drawFlower(frame, 0)' }
    rule: UPLOAD_RACE
    changesPicture: true
    explanation: The commands are intact, so each draw has its own colour. Its place is read from memory that the next frame has rewritten.
