// A teacher's private folder, with the word CANARY in every place that students must not see.
export const PRIVATE_FOLDER = {
  'private/own-shader/starter.hlsl': 'float twice(float x) { return x; }\n',
  'private/own-shader/solution.hlsl': 'float twice(float x) { return 2 * x; } // CANARY solution\n',
  'private/own-shader/second.hlsl': 'float twice(float x) { return x + x; } // CANARY second\n',
  'private/own-shader/exercise.yaml': `kind: shader
title: Twice
chapter: own
level: easy
minutes: 1
objectives: [Double a number]
prompt: Return twice \`x\`.
hints: [CANARY hint]
explanation: CANARY explanation
solution: solution.hlsl
second: second.hlsl
checks:
  - { check: function, call: twice(x), inputs: { x: [1, 2] } }
  - { check: function, id: negative, hidden: true, advice: CANARY advice, call: twice(CANARY), inputs: { CANARY: [-2, -1] } }
wrong:
  - { why: CANARY wrong, answer: [{ find: 2 * x, replace: 2 * abs(x) }], fails: negative }
`,
  'private/own-question/exercise.yaml': `kind: predict
title: A number
chapter: own
level: easy
minutes: 1
objectives: [Guess]
prompt: Guess.
hints: [CANARY hint]
explanation: CANARY explanation
checks:
  - { check: value, ask: Which number?, is: 918273645, advice: CANARY advice, mistakes: { 1: CANARY mistake } }
`,
  'private/small-root-signature/secret.hlsl':
    'Texture2D CANARY : register(t1);\nfloat4 PSMain() : SV_Target { return CANARY.Load(0); }\n',
  'private/small-root-signature/overlay.yaml': `checks:
  - { check: covers, id: other, shader: secret.hlsl, entries: { ps: PSMain }, title: CANARY title, points: 0 }
`,
};

export const SECRETS = /CANARY|918273645/;
export const PRIVATE_ASSIGNMENT = [
  'own-shader',
  'own-question',
  'small-root-signature',
  '--private',
  'private',
  '--title',
  'Private lab',
  '--no-hints',
];
