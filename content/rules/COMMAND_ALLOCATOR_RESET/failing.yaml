edits:
  - find: |2
        allocator.Reset();
        list.Reset(allocator);
        drawScene(list, frame);
        list.Close();
    replace: |2
        list.Reset(allocator);
        drawScene(list, frame);
        list.Close();
        allocator.Reset();
