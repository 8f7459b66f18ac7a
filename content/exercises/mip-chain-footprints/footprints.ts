const texture = CD3DX12_RESOURCE_DESC.Tex2D(DXGI_FORMAT_BC1_UNORM, 200, 120, 1, 3);
const { Layouts, NumRows, TotalBytes } = device.GetCopyableFootprints(
  texture,
  0,
  3,
  0,
);

output('rows', NumRows[2]);
output('offset', Layouts[1].Offset);
output('total', TotalBytes);
