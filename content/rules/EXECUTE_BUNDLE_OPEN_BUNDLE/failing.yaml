edits:
  - find: |
      bundle.Close();
    replace: ''
