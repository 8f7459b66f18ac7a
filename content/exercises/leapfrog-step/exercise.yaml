kind: shader
title: A planet that stays in orbit
chapter: n-body-kernel
level: medium
minutes: 10
objectives:
  - Write a second-order step that needs only one evaluation of the force
prompt: |
  `takeStep` is explicit Euler, so its planet spirals outwards. Make it leapfrog, in
  the form that moves for half the step, changes the velocity, and moves for the
  other half.
hints:
  - Where is the planet when the force on it is taken?
  - The first half of the move uses the old velocity, and the second half the new one.
explanation: |
  The step is now symmetrical in time: run it with `-dt` and it lands where it began.
  That is why the first-order error cancels, at no extra cost in forces.
solution:
  - find: "  float2 acceleration = accelerationAt(position);\n  position += velocity * dt;\n  velocity += acceleration * dt;"
    replace: "  position += velocity * dt / 2;\n  velocity += accelerationAt(position) * dt;\n  position += velocity * dt / 2;"
second:
  from: starter
  edits:
    - {
        find: '= accelerationAt(position)',
        replace: '= accelerationAt(position + 0.5 * dt * velocity)',
      }
    - {
        find: 'position += velocity * dt;',
        replace: 'position += (velocity + 0.5 * dt * acceleration) * dt;',
      }
checks:
  - check: function
    call: takeStep(position, velocity, dt)
    returns: float4
    inputs:
      position: { type: float2, range: [-1.5, 1.5] }
      velocity: { type: float2, range: [-1, 1] }
      dt: [0.2, 0.8]
wrong:
  - why: Is semi-implicit Euler.
    answer:
      from: starter
      edits:
        - find: "  position += velocity * dt;\n  velocity += acceleration * dt;"
          replace: "  velocity += acceleration * dt;\n  position += velocity * dt;"
    fails: function
  - why: Moves in two halves, but takes the force at the start.
    answer:
      from: starter
      edits:
        - {
            find: 'position += velocity * dt;',
            replace: 'position += (velocity + 0.5 * dt * acceleration) * dt;',
          }
    fails: function
