edits:
  - find: "  allocator.Reset();\n"
    replace: ''
