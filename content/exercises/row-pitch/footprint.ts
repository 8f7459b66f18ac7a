const texture = CD3DX12_RESOURCE_DESC.Tex2D(
  DXGI_FORMAT_R8G8B8A8_UNORM,
  100,
  50,
  1,
  1,
);
const { Layouts, TotalBytes } = device.GetCopyableFootprints(texture, 0, 1, 0);

output('pitch', Layouts[0].Footprint.RowPitch);
output('total', TotalBytes);
