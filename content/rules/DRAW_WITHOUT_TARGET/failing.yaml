edits:
  - find: |
      list.OMSetRenderTargets([rtv]);
    replace: ''
