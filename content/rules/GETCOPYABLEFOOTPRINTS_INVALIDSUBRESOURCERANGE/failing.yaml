edits:
  - find: const footprints = device.GetCopyableFootprints(desc, 0, 7, 0);
    replace: const footprints = device.GetCopyableFootprints(desc, 0, 8, 0);
