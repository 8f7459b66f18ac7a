const desc = CD3DX12_RESOURCE_DESC.Tex2D(
  FORMAT,
  width,
  height,
  1,
  1,
  4,
  0,
  D3D12_RESOURCE_FLAG_ALLOW_RENDER_TARGET,
);
const target = createResource(desc, D3D12_RESOURCE_STATE_RENDER_TARGET);

setPipeline('multisampled.hlsl', createSignature([]), { SampleDesc: { Count: 4 } });
setTarget(target);
list.DrawInstanced(3, 1, 0, 0);
list.ResourceBarrier([
  Transition(target, D3D12_RESOURCE_STATE_RENDER_TARGET, D3D12_RESOURCE_STATE_RESOLVE_SOURCE),
  Transition(backBuffer, D3D12_RESOURCE_STATE_PRESENT, D3D12_RESOURCE_STATE_RESOLVE_DEST),
]);
list.ResolveSubresource(backBuffer, 0, target, 0, FORMAT);
show(D3D12_RESOURCE_STATE_RESOLVE_DEST);
