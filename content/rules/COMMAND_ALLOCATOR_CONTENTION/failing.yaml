edits:
  - find: |
      list.Close();
    replace: ''
