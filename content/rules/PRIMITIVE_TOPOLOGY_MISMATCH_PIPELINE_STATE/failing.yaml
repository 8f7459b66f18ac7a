edits:
  - find: list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    replace: list.IASetPrimitiveTopology(D3D_PRIMITIVE_TOPOLOGY_LINELIST);
