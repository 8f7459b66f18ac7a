edits:
  - find: |
      target.BlendEnable = true;
    replace: |
      target.BlendEnable = true;
      target.LogicOpEnable = true;
