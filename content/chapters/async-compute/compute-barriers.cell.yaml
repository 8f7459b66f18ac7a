title: Barriers on a compute queue
picture: A wheel of eight straight spokes of light, orange at the hub and blue at the rim, turning step by step.
program: two-queues.ts
shaders: [wheel.hlsl, n-body/draw.hlsl]
includes: [n-body/body.hlsl]
assets:
  start: { module: wheel.asset.ts, args: [6400] }
inputs: { bodies: 6400 }
pace: 0.05
pictureFrame: 6
views: [timeline, states]
rows: { timeline: 4, states: 4 }
show: { at: const READ, picture: false, views: [states] }
explore: none
capabilities: { enhancedBarriers: false, rootSignature11: true }
edits:
  - { find: "'tiled.hlsl'", replace: "'wheel.hlsl'" }
misuses:
  - id: pixel-state
    name: a pixel-shader state on the compute queue
    edits:
      - {
          find: STATE_NON_PIXEL_SHADER_RESOURCE,
          replace: STATE_ALL_SHADER_RESOURCE,
        }
      - {
          find: 'sync = D3D12_BARRIER_SYNC_COMPUTE_SHADING',
          replace: 'sync = D3D12_BARRIER_SYNC_PIXEL_SHADING',
        }
    rule: RESOURCE_BARRIER_INVALID_COMMAND_LIST_TYPE
    changesPicture: true
    shows: nothing
    explanation: '`ALL_SHADER_RESOURCE` includes the pixel shader, which a compute queue does not have.'
