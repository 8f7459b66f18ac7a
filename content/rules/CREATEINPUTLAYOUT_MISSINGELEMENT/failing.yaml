edits:
  - find: |2
        pInputElementDescs: [
          { SemanticName: 'POSITION', Format: DXGI_FORMAT_R32G32_FLOAT },
        ],
    replace: |2
        pInputElementDescs: [{ SemanticName: 'POS', Format: DXGI_FORMAT_R32G32_FLOAT }],
