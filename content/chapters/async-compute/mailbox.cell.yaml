title: The sample's protocol
program: mailbox.ts
shaders: [stand-in.hlsl]
views: [timeline]
rows: { timeline: 4 }
pace: 0.05
span: 30
show: { at: const mailbox }
expect: DEADLOCK
check: { frames: 2, steps: 30000, keepGoing: true }
