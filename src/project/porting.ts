// Recognises code that does not belong in its tab, and says what the parts that it finds are called there.
import { isCppSource } from '../cpp/names';
import { hasEntryPoint } from '../cpp/main-file';
import { hasProgram, isCodeOf, isShader, type Texts } from './files';

export interface PortingHint {
  language: 'C++' | 'GLSL' | 'HLSL';
  advice: string;
  /** Theirs, then ours. */
  changes: [string, string][];
  /** Set for C++ with no TypeScript among it. A `piece` has no `main`. */
  cpp?: 'program' | 'piece';
}

type Change = [pattern: RegExp, theirs: string, ours: string];

const MOST_CHANGES = 6;

const GLSL =
  /#version\s+\d|\bgl_[A-Z]\w+|\bvoid\s+mainImage\b|\b(?:[iu]?vec|mat)[234]\s+\w+\s*[=;,()]|\buniform\s+sampler2D\b/;
const FROM_GLSL: Change[] = [
  [/\bmainImage\b|\bvoid\s+main\b/, 'void main…(…)', 'float4 PSMain(float4 pixel : SV_Position) : SV_Target'],
  [/\b[iu]?vec[234]\b/, 'vec3, ivec2, mat4', 'float3, int2, float4x4'],
  [/\bvec[234]\s*\(\s*[\d.]+\s*\)/, 'vec3(0.5)', '(float3)0.5'],
  [/fragCoord/i, 'gl_FragCoord, with y up', 'SV_Position, with y down'],
  [/\b(mix|fract)\s*\(/, 'mix, fract', 'lerp, frac'],
  [/\bmod\s*\(/, 'mod(x, y)', 'x - y * floor(x / y)'],
  [/\batan\s*\([^()]*,/, 'atan(y, x)', 'atan2(y, x)'],
  [/\bmat[234]\b/, 'matrix * vector', 'mul(matrix, vector)'],
  [/\btexture(2D)?\s*\(/, 'texture(t, uv)', 't.Sample(sampler, uv)'],
  [/\buniform\b|\bi(Time|Resolution)\b/, 'uniform, iTime', 'a member of a cbuffer'],
];

const CPP =
  /#include\s*<(?:d3d|dxgi|windows|wrl|vector|thread)|\bComPtr\s*<|\bIID_PPV_ARGS\b|\bstd::|\bnullptr\b|\w->[A-Za-z]|#include\s*<book|\b(?:public|private):\s*\n/i;
const FROM_CPP: Change[] = [
  [/->/, 'list->Close()', 'list.Close()'],
  [
    /IID_PPV_ARGS|ComPtr/,
    'CreateFence(0, flags, IID_PPV_ARGS(&fence))',
    'const fence = device.CreateFence(0, flags)',
  ],
  [/\bD3D12_\w+_DESC\s+\w/, 'D3D12_…_DESC desc = {}; desc.Type = t;', 'const desc = { Type: t };'],
  [
    /ExecuteCommandLists|ResourceBarrier|_countof/,
    'ExecuteCommandLists(1, lists)',
    'ExecuteCommandLists([list])',
  ],
  [/ThrowIfFailed|\bFAILED\b|HRESULT/, 'ThrowIfFailed(call)', 'call: a failure throws'],
  [/nullptr|\.Get\(\)/, 'nullptr, fence.Get()', 'null, fence'],
  [/std::(thread|mutex|atomic)/, 'std::thread, std::mutex', 'new Thread(fn), new Mutex()'],
  [/\b(UINT\d*|int|float|auto)\s+\w+\s*=/, 'UINT64 value = 1;', 'let value = 1;'],
  [/#include/, '#include <d3d12.h>', 'nothing: every name is there already'],
];

const TYPESCRIPT = /\b(?:const|let)\s+\w+\s*(?:=|:[^:])|\bfunction\s+\w+\s*\(/;

const HLSL = /:\s*SV_\w+\s*[;,){]|\[numthreads\s*\(|\bcbuffer\s+\w+\s*[:{]/;
const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"[^"\n]*"|'[^'\n]*'|`[^`]*`/g;

export function portingHint(text: string, isProgram: boolean): PortingHint | undefined {
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const found = (changes: Change[]): PortingHint['changes'] =>
    changes
      .filter(([pattern]) => pattern.test(code))
      .slice(0, MOST_CHANGES)
      .map(([, theirs, ours]) => [theirs, ours]);

  // Some HLSL gives itself GLSL's names.
  if (GLSL.test(code) && !/(#define|typedef\s+\w+)\s+vec[234]\b/.test(code)) {
    const advice = `Shaders here are HLSL${isProgram ? ', in the shader’s tab' : ''}.`;
    return { language: 'GLSL', advice, changes: found(FROM_GLSL) };
  }
  if (CPP.test(code)) {
    if (!TYPESCRIPT.test(code))
      return hasEntryPoint(text)
        ? { language: 'C++', advice: 'The cell can run it as it is.', changes: [], cpp: 'program' }
        : {
            language: 'C++',
            advice: 'It needs a program around it.',
            changes: found(FROM_CPP),
            cpp: 'piece',
          };
    const advice = 'This cell’s program is TypeScript, with Direct3D 12’s own names.';
    return { language: 'C++', advice, changes: found(FROM_CPP) };
  }
  if (isProgram && HLSL.test(code))
    return {
      language: 'HLSL',
      advice: 'This tab holds the program, and a shader goes in its own tab.',
      changes: [],
    };
  return undefined;
}

/** The first hint about a project whose main file is `program`. */
export function hintIn(texts: Texts, program: string): (PortingHint & { file: string }) | undefined {
  const isCpp = isCppSource(program);
  const runs = isCpp && hasProgram(texts);
  for (const [file, text] of Object.entries(texts)) {
    // A program in C++ may have all kinds of files beside it.
    if (isCpp && (file === program ? runs : isCodeOf(program, file) || !isShader(file))) continue;
    const hint = portingHint(text, file === program);
    if (hint && !(runs && hint.language === 'C++' && hint.cpp !== 'program')) return { ...hint, file };
  }
}
