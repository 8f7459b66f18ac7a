kind: explain
title: Why the list is free and the allocator is not
chapter: command-allocators
level: medium
minutes: 10
objectives:
  - Tell a command list from the memory that holds its commands
prompt: |
  A colleague resets a command list straight after `ExecuteCommandLists`, and nothing
  goes wrong. They conclude that its allocator can be reset there too. In a short
  paragraph, explain why the first is allowed and the second is not, and say how a
  program can know when the second is safe.
hints:
  - Where are the recorded commands kept?
  - What has the GPU done by the time `ExecuteCommandLists` returns?
explanation: |
  A command list is a recorder. The commands that it records are kept in the
  allocator's memory, so once it has been submitted the list can start on something
  else. `ExecuteCommandLists` only queues the work: the GPU reads that memory later.
  Resetting the allocator lets new commands overwrite those that it has yet to read.
  To know when it is done, signal a fence on the same queue after the submission, and
  reset once the fence has reached that value.
checks:
  - {
      check: rubric,
      id: memory,
      title: 'Says that the commands live in the allocator, not in the list',
      points: 2,
    }
  - {
      check: rubric,
      id: later,
      title: Says that the GPU reads them after the call has returned,
      points: 1,
    }
  - {
      check: rubric,
      id: fence,
      title: Waits for a fence that the same queue signals after the submission,
      points: 2,
    }
