edits:
  - find: |
      list.ExecuteBundle(bundle);
      list.Close();
      queue.ExecuteCommandLists([list]);
    replace: |
      queue.ExecuteCommandLists([bundle]);
