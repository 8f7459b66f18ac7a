import { expect, test } from 'vitest';
import { compiled, expectSnippets, source } from './run';

test('operators', () =>
  expectSnippets([
    [
      'int a = -7 * one; put(a / 2); put(a % 3); put(a >> 1); put(a << 2); put(~a); put(-a); put(+a); put(!a);',
      [-3, -1, -4, -28, 6, 7, -7, 0],
    ],
    [
      'uint a = 12 * one; put(a & 10); put(a | 3); put(a ^ 5); put(-a >> 28); put(a << 33); put(a >> (33 * one));',
      [8, 15, 9, 15, 24, 6],
    ],
    ['float a = -7.5 * one; put(a % 2); put(a / 2); put(a - -1); put(- -a);', [-1.5, -3.75, -6.5, -7.5]],
    [
      'int3 v = int3(1, 2, 3) * one; put(v < 2); put(v <= 2); put(v > 2); put(v >= 2); put(v == 2); put(v != 2);',
      [1, 0, 0, 1, 1, 0, 0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1],
    ],
    [
      'put(-one < 1u); put(2 + 3 * 4 << 1 | one); put(0x7fffffff + one < 0); put(010 + 0x10); put(one > -2147483648);',
      [0, 29, 1, 24, 1],
    ],
    [
      'int a = 5; a += 2; a *= 3; a -= 1; a /= 2; a %= 7; a <<= 4; a >>= 1; a |= 5; a &= 27; a ^= 1; put(a); a *= 1.5; put(a);',
      [24, 36],
    ],
    [
      'bool t = one; put(t + t); put(-t); put(t ^ t); put(t & zero); put(t == 2); put(t > zero); t += 1; put(t);',
      [2, -1, 0, 0, 0, 1, 1],
    ],
    ['put(bool2(1, 0) && one); put(bool2(zero, 1) ? float2(1, 2) : 7); put(one ? 1 : 2.5);', [1, 0, 7, 2, 1]],
    [
      'float2x2 m = float2x2(1, 2, 3, 4) * one; put((float4)(m * m)); put((float4)(12 / m - 1)); put((float4)(-m < -2));',
      [1, 4, 9, 16, 11, 5, 3, 2, 0, 0, 1, 1],
    ],
  ]));

test('conversions, constructors and swizzles', () =>
  expectSnippets(
    [
      ['int a = -2.9 * one; uint b = 3.9 * one; bool c = 0.1 * one; put(a); put(b); put(c);', [-2, 3, 1]],
      [
        'float2 v = float4(1, 2, 3, 4) * one; float3 s = 2 * one; put(v); put(s); put(float4(v, one, true));',
        [1, 2, 2, 2, 2, 1, 2, 1, 1],
      ],
      [
        'float3x3 m = { 1, 2, 3, 4, 5, 6, 7, 8, 9 * one }; put((float4)(float2x2)m); put(m._m21_m02); put(m._12); put(m[one][2]);',
        [1, 2, 4, 5, 8, 3, 2, 6],
      ],
      [
        'float2x2 m = 0; m[one] = float2(1, 2); m._11_12 = m[1].yx; m[0][one] += 5; put((float4)m);',
        [2, 6, 1, 2],
      ],
      [
        'float4 v = float4(1, 2, 3, 4); v.wx = v.xw; v.yz += v.ww; v.rgb.z = 9; v.zyx[one] *= 2; put(v);',
        [4, 6, 9, 1],
      ],
      [
        'float s = 2; put(s.xxx); put(1.5.xx); put(3.xx); put((s + 1).x); s.x = 4; put(s);',
        [2, 2, 2, 1.5, 1.5, 3, 3, 3, 4],
      ],
      [
        'Pair p = { 1, float2(2, 3), 4.5 }; Pair q = (Pair)7; put(p.a); put(p.b); put(q.a); put((float4)p);',
        [1, 2, 3, 4, 7, 7, 7, 1, 2, 3, 4],
      ],
      [
        'Pair list[] = { 1, 2, 3, 4, { float3(5, 6, 7) * one, 8 } }; Pair copy[2] = list; copy[one].a.y++; put(copy[1].a); put(list[1].a.y);',
        [5, 7, 7, 6],
      ],
      [
        'Grid g = { 1, 2, 3, 4, 5, 6 }; g[one][2] = g[0][one]; put(g[1][2]); put(((float2[3])g)[one]);',
        [2, 3, 4],
      ],
      [
        'vector<int, 2> v = 3; matrix<float, 2, 2> m = v.x; half h = 0.5h; min16float n = 2; unsigned int u = 1; put(m[1] * h * n * u);',
        [3, 3],
      ],
      [
        'put(TABLE[one]); put(TABLE[2]); put(sizeof(Pair)); put(Blue); put(Units::metre);',
        [20, 30, 16, 6, 100],
      ],
    ],
    `struct Pair { float3 a; int b; };
     typedef float Grid[2][3];
     static const float TABLE[] = { 10, 20, 30 };
     enum Colour { Red, Green = 5, Blue };
     namespace Units { static const int metre = 100; }`,
  ));

test('statements', () =>
  expectSnippets([
    ['for (int i = 0; i < 9 * one; i++) { if (i == 1) continue; if (i == 3) break; put(i); }', [0, 2]],
    [
      'int i = 0; do { if (++i == 2) continue; put(i); } while (i < 3); while (i-- > 1) put(i);',
      [1, 3, 2, 1],
    ],
    ['for (int i = 0, j = 4; i < j; i++, j--) put(10 * i + j); for (;;) { put(9); break; }', [4, 13, 9]],
    [
      '[unroll] for (uint i = 4; i > 0; i >>= 1) put(i); [loop] for (float x = 0; x < one; x += 0.5) put(x);',
      [4, 2, 1, 0, 0.5],
    ],
    ['int i; for (i = one; i <= 5 * one; i += 2) put(i); put(i);', [1, 3, 5, 7]],
    [
      'for (int i = 0; i < 4; i++) switch (i) { case 0: put(10); case 1: put(11); break; case 2: continue; default: int x = 5; put(x); }',
      [10, 11, 11, 5],
    ],
    [
      'int x = 1; { int x = 2; put(x); } [branch] if (x > 1) put(0); else if (x) put(3); else put(4);',
      [2, 3],
    ],
    ['[unroll] for (int k = 0; k < 2; k++) put(k); put(k); for (k = 5; k < 6; k++) put(k);', [0, 1, 2, 5]],
    ['int i = 7; for (int i = 0; i < 2; i++); put(i);', [7]],
    [
      'for (int i = 0; i < 4; i++) if (!i) put(5); else if (i == 1) put(6); else if (i++ == 2) put(7); else put(8);',
      [5, 6, 7],
    ],
    ['do { put(1); if (one) break; put(2); } while (false);', [1]],
    [
      'float let = 1, var = 2, fn = 3, main = 4, __x = 5, _ = 6, t1 = 7, hidden = 8, vec3f = 9; put(let + var + fn + main + __x + _ + t1 + hidden + vec3f);',
      [45],
    ],
  ]));

test('functions and side effects', () =>
  expectSnippets(
    [
      [
        'put(kind(1)); put(kind(1.0)); put(kind(float2(1, 2))); put(kind(1u)); put(scaled(2)); put(scaled(2, 5));',
        [1, 2, 3, 1, 6, 10],
      ],
      ['float2 v = float2(1, 2); swap(v.x, v.y); put(v); int a = 3, b = 4; swap(a, b); put(a);', [2, 1, 4]],
      [
        'float a[2] = { 1, 2 }; int i = 0; swap(a[i++], a[i]); put(a[0]); put(i); fill(a); put(a[1]);',
        [2, 1, 8],
      ],
      ['float x = 1; put(changesItsCopy(x)); put(x);', [2, 1]],
      [
        'calls = 0; put(zero && next()); put(one || next()); put(one && next()); put(zero ? next() : 7); put(calls);',
        [0, 1, 1, 7, 1],
      ],
      [
        'calls = 0; put(float3(next(), next(), next())); int a[3] = { 0, 0, 0 }; calls = 0; a[next()] += 5; put(a[1]); put(calls);',
        [1, 2, 3, 5, 1],
      ],
      [
        'int a, b; a = b = 3; put(a++ * 10); put(--b); put((a += 1, a * 2)); while ((b = b - 1) > 0) put(b);',
        [30, 2, 10, 1],
      ],
      ['put(ticket()); put(ticket()); put(derived); put(later(2));', [5, 6, 8, 4]],
      ['Counter c = { 1 }; c.addTwice(2); put(c.twice());', [10]],
      ['put(firstAbove(3)); put(firstAbove(99));', [4, -1]],
    ],
    `int kind(int x) { return 1; } int kind(float x) { return 2; } int kind(float2 x) { return 3; }
     float scaled(float x, float by = 3) { return x * by; }
     void swap(inout float a, inout float b) { float t = a; a = b; b = t; }
     void fill(out float a[2]) { a[0] = 7; a[1] = 8; }
     float changesItsCopy(float x) { return ++x; }
     static int calls; int next() { return ++calls; }
     int ticket() { static int number = 5; return number++; }
     static const float base = sqrt(16); static float derived = scaled(base, 2);
     float later(float x); float later(float x) { return x * x; }
     struct Counter { int n; void addTwice(int k) { add(k); add(k); } void add(int k) { n += k; } int twice() { return 2 * this.n; } };
     int firstAbove(int n) { for (int i = 0; i < 9; i++) if (i > n) return i; return -1; }`,
  ));

test('the preprocessor', () =>
  expectSnippets(
    [
      [
        'put(SQUARE(1 + 2)); put(JOIN(1, 2)); put(CHOSEN); put(FIRST(4, 5, 6)); put(TWICE(TWICE(1)));',
        [9, 12, 2, 4, 4],
      ],
    ],
    `#define SQUARE(x) ((x) * \\
       (x))
     #define JOIN(a, b) a##b
     #define FIRST(a, ...) a
     #define TWICE(x) (2 * x)
     #if !defined(SQUARE) || MISSING
     #error not taken
     #elif SQUARE(2) == 4
     #define CHOSEN 2
     #else
     #define CHOSEN 3
     #endif`,
  ));

test('a BOM, CRLF and comments in any script change nothing', () => {
  const clean = '#define K 2\n// note\nfloat4 main() : SV_Target {\n  return K;\n}\n';
  const saved = `\uFEFF${clean.replace('note', '粗糙度 é 🙂').replaceAll('\n', '\r\n')}`;
  expect(compiled([source(saved, 'ps')])).toEqual(compiled([source(clean, 'ps')]));
});

test('a struct stands for its base, or for one with the same components', () =>
  expectSnippets(
    [
      ['Lamp lamp = { one, 2, 3 }; put(sum(lamp)); put(lamp.doubled()); put(lamp.kind());', [3, 2, 20]],
      ['Lamp lamp = { one, 2, 3 }; Light light = lamp; put(light.kind()); put(light.range);', [10, 2]],
      [
        'Light light = { one, 2 }; Pair pair = light; put(pair.both); put(which(light)); put(which(pair));',
        [1, 2, 1, 2],
      ],
      ['Pair pair = { one, 2 }; widen(pair); put(pair.both);', [1, 7]],
    ],
    `struct Light { float power, range; float doubled() { return 2 * power; } int kind() { return 10; } };
     struct Lamp : Light { float height; int kind() { return 20; } };
     struct Pair { float2 both; };
     float sum(struct Light light) { return light.power + light.range; }
     int which(Light light) { return 1; }
     int which(Pair pair) { return 2; }
     void widen(inout Light light) { light.range += 5; }`,
  ));
