title: One mistake, four symptoms
picture: A round field of hexagonal pillars, rippling outwards in rings from gold to violet.
program: late-helper.ts
shaders: [scene.hlsl]
views: [timeline, memory]
rows: { timeline: 3, memory: 2 }
show: { at: function record, code: false, picture: false }
controls:
  - kind: choice
    input: delay
    label: First list is
    options:
      - { label: Open, value: 2 }
      - { label: Closed, value: 4.5 }
      - { label: Running, value: 5.8 }
      - { label: Not begun, value: 0 }
    value: 2
    restart: true
misuses:
  - id: shared
    name: share one allocator
    edits:
      - { find: 'allocators[half]', replace: 'allocators[0]' }
    rule: COMMAND_ALLOCATOR_CANNOT_RESET
    changesPicture: true
    shows: nothing
    explanation: What happens depends on the moment at which the helper arrives. Try all four.
prepared:
  - { label: An allocator each }
  - { label: While it records, misuses: [shared], inputs: { delay: 2 } }
  - { label: After Close, misuses: [shared], inputs: { delay: 4.5 } }
  - { label: While it executes, misuses: [shared], inputs: { delay: 5.8 } }
  - { label: Both at once, misuses: [shared], inputs: { delay: 0 } }
