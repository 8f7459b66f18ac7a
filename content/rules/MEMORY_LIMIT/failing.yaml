edits:
  - find: "  scratch.Release();\n"
    replace: ''
