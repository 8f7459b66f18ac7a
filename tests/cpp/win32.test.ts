// Win32 and Microsoft's C library inside the sandbox.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WindowEvents } from '../../src/cpp/window-events';
import { checkProgram, openSession } from '../../src/sandbox';
import type { Batch, Program } from '../../src/sandbox';
import { CACHE, MINGW, openScreen } from '../support/wine';

const DIGITS = '0123456789';
const PICTURES = {
  'data/corners.png': encodePng({
    width: 2,
    height: 2,
    data: Uint8Array.of(1, 2, 3, 4, 5, 6, 7, 8, 10, 20, 30, 255, 200, 100, 50, 51),
  }),
  'data/orange.jpg': encodeJpeg({ width: 8, height: 8, data: Buffer.alloc(256, 'ff8000ff', 'hex') }, 95).data,
};
const pathOf = (name: string) => `tests/cpp/win32/${name}.cpp`;
const programOf = (source: string, more: Partial<Program> = {}): Program => ({
  source,
  cpp: { main: 'main.cpp' },
  ...more,
});
const linesOf = ({ log }: Batch) => log.map(({ text }) => text);

async function run(program: Program, frames?: number) {
  const session = await openSession(program, { strategy: { kind: 'timed' }, frames });
  onTestFinished(() => session.close());
  return session.advance();
}

describe('programs that assert what Windows does', () => {
  test.each(['library', 'window', 'dialect', 'pictures'])('%s.cpp passes', async (name) => {
    const batch = await run(
      programOf(readFileSync(pathOf(name), 'utf8'), { files: { 'data/digits.txt': DIGITS }, data: PICTURES }),
    );
    expect(batch.findings).toEqual([]);
    expect(linesOf(batch)).toEqual(['done']);
  });

  test('a program that ends for a damaged picture is told why', async () => {
    const source = `#include <wincodec.h>
      int main() {
        IWICImagingFactory* factory;
        IWICBitmapDecoder* decoder;
        CoCreateInstance(CLSID_WICImagingFactory, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&factory));
        return factory->CreateDecoderFromFilename(L"cut.png", nullptr, GENERIC_READ, {}, &decoder);
      }`;
    const data = { 'cut.png': PICTURES['data/corners.png'].slice(0, 40) };
    expect((await run(programOf(source, { data }))).findings).toMatchObject([
      { line: 6, message: expect.stringContaining('`cut.png` is damaged (it ends too soon).') },
    ]);
  });

  test('those that MinGW can build pass under Wine too', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'fenceline-win32-'));
    const screen = await openScreen(folder);
    onTestFinished(() => rmSync(folder, { recursive: true }));
    onTestFinished(() => void screen.close());
    mkdirSync(join(folder, 'data'));
    for (const [path, contents] of Object.entries({ 'data/digits.txt': DIGITS, ...PICTURES }))
      writeFileSync(join(folder, path), contents);
    const execute = promisify(execFile);
    const env = { ...screen.environment, WINEPREFIX: join(CACHE, 'wine-win32') };
    for (const name of ['library', 'window', 'pictures']) {
      const built = join(folder, `${name}.exe`);
      await execute(MINGW, [
        '-std=c++17',
        '-static',
        pathOf(name),
        '-lshlwapi',
        '-lole32',
        '-lwindowscodecs',
        '-o',
        built,
      ]);
      expect((await execute('wine', [built], { cwd: folder, env })).stdout.trim()).toBe('done');
    }
  });
});

/** A program whose window handles `cases`, and has a swap chain to `present`. */
const windowed = (cases: string, loop: string, style = 'WS_OVERLAPPEDWINDOW') => `
#include <windows.h>
#include <windowsx.h>
#include <d3d12.h>
#include <dxgi1_4.h>
#include <wrl.h>
Microsoft::WRL::ComPtr<IDXGISwapChain1> chain;
int frames;
void present() { frames++; chain->Present(1, 0); }
LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM wParam, LPARAM lParam) {
    switch (message) {
    ${cases}
    case WM_DESTROY: PostQuitMessage(0); return 0;
    }
    return DefWindowProc(window, message, wParam, lParam);
}
int WINAPI WinMain(HINSTANCE instance, HINSTANCE, LPSTR, int show) {
    WNDCLASS kind = {0, procedure};
    kind.lpszClassName = "Test";
    RegisterClass(&kind);
    HWND window = CreateWindow("Test", "", ${style}, 0, 0, 320, 200, nullptr, nullptr, instance, nullptr);
    ID3D12Device* device;
    ID3D12CommandQueue* queue;
    IDXGIFactory4* factory;
    D3D12CreateDevice(nullptr, D3D_FEATURE_LEVEL_11_0, IID_PPV_ARGS(&device));
    D3D12_COMMAND_QUEUE_DESC direct = {};
    device->CreateCommandQueue(&direct, IID_PPV_ARGS(&queue));
    CreateDXGIFactory1(IID_PPV_ARGS(&factory));
    DXGI_SWAP_CHAIN_DESC1 buffers = {0, 0, DXGI_FORMAT_R8G8B8A8_UNORM, FALSE, {1}, DXGI_USAGE_RENDER_TARGET_OUTPUT, 2};
    buffers.SwapEffect = DXGI_SWAP_EFFECT_FLIP_DISCARD;
    factory->CreateSwapChainForHwnd(queue, window, &buffers, nullptr, nullptr, &chain);
    ShowWindow(window, show);
    MSG message = {};
    ${loop}
    printf("ended after %d\\n", frames);
    chain.Detach();
    return 0;
}`;
const DISPATCH = '{ TranslateMessage(&message); DispatchMessage(&message); }';
const PEEK = 'PeekMessage(&message, nullptr, 0, 0, PM_REMOVE)';
const GAME_LOOP = `while (message.message != WM_QUIT) if (${PEEK}) ${DISPATCH} else present();`;
const BLOCKING_LOOP = `while (GetMessage(&message, nullptr, 0, 0)) ${DISPATCH}`;

describe('a message loop has its frames, and is then asked to close', () => {
  test.each([
    ['drawing when idle', '', GAME_LOOP],
    ['drawing in WM_PAINT', 'case WM_PAINT: present(); return 0;', BLOCKING_LOOP],
    [
      'invalidating after each paint',
      'case WM_PAINT: ValidateRect(window, nullptr); present(); InvalidateRect(window, nullptr, FALSE); return 0;',
      BLOCKING_LOOP,
    ],
    [
      'waiting for an event or a message, on the display that it has asked for',
      '',
      `IDXGIOutput* display;
      if (chain->GetContainingOutput(&display) || chain->SetFullscreenState(FALSE, display)) return 1;
      HANDLE ready = CreateEvent(nullptr, TRUE, TRUE, nullptr);
      while (IsWindow(window))
        if (MsgWaitForMultipleObjects(1, &ready, FALSE, INFINITE, QS_ALLINPUT) == WAIT_OBJECT_0) present();
        else while (${PEEK}) ${DISPATCH}`,
    ],
    [
      'emptying the queue first',
      '',
      `for (;;) { while (${PEEK}) ${DISPATCH} if (!IsWindow(window)) break; present(); }`,
    ],
  ])('%s', async (_, cases, loop) => {
    const batch = await run(programOf(windowed(cases, loop)), 4);
    expect([batch.status, batch.findings, linesOf(batch)]).toEqual(['ended', [], ['ended after 4']]);
  });

  test.each([
    ['ignores WM_CLOSE', 'case WM_CLOSE: return 0;', GAME_LOOP],
    ['reads no messages', '', 'for (;;) present();'],
  ])('one that %s is ended', async (_, cases, loop) => {
    const batch = await run(programOf(windowed(cases, loop)), 4);
    expect([batch.status, batch.findings, linesOf(batch)]).toEqual(['ended', [], []]);
  });

  test('with a render thread, in every order', async () => {
    const loop = `std::atomic<bool> stops{false};
      std::thread renderer([&] { while (!stops) present(); });
      ${BLOCKING_LOOP}
      stops = true;
      renderer.join();`;
    const program = programOf(windowed('', loop));
    expect(linesOf(await run(program, 4))).toEqual(['ended after 5']);
    expect(await checkProgram(program)).toMatchObject({ verdict: 'pass', findings: [] });
  });
});

describe('the canvas', () => {
  const REPORTS = `
    case WM_SIZE: printf("size %d %d\\n", LOWORD(lParam), HIWORD(lParam)); break;
    case WM_CHAR: printf("char %c %d\\n", int(wParam), GetAsyncKeyState('A') < 0); break;
    case WM_CREATE: { RAWINPUTDEVICE mouse = {1, 2}; RegisterRawInputDevices(&mouse, 1, sizeof mouse); break; }
    case WM_INPUT: {
        RAWINPUT raw;
        UINT size = sizeof raw;
        GetRawInputData(HRAWINPUT(lParam), RID_INPUT, &raw, &size, sizeof raw.header);
        printf("raw %ld %ld\\n", raw.data.mouse.lLastX, raw.data.mouse.lLastY);
        break;
    }
    case WM_LBUTTONDOWN: printf("down %d %d %d\\n", GET_X_LPARAM(lParam), GET_Y_LPARAM(lParam), GetKeyState(VK_LBUTTON) < 0); break;`;

  async function heardBy(style: string) {
    const program = programOf(windowed(REPORTS, GAME_LOOP, style), { inputs: { size: [640, 400] } });
    const session = await openSession(program, { strategy: { kind: 'timed' } });
    onTestFinished(() => session.close());
    const first = linesOf(session.advance({ presents: 2 }));
    const events = new WindowEvents();
    events.keyDown({ keyCode: 65 });
    events.mouse({ x: 90, y: 35, buttons: 0, shiftKey: false, ctrlKey: false });
    events.mouse({ x: 80, y: 40, buttons: 1, shiftKey: false, ctrlKey: false });
    session.setInputs({ size: [160, 100], window: events.input });
    return [first, linesOf(session.advance({ presents: 8 }))];
  }

  test('resizes a resizable window, and gives it each key and click once', async () => {
    expect(await heardBy('WS_OVERLAPPEDWINDOW')).toEqual([
      ['size 320 200', 'size 640 400'],
      // Its swap chain has kept its size, and the click is in those pixels.
      ['size 160 100', 'raw -20 10', 'down 160 80 1', 'char a 1'],
    ]);
  });

  test('leaves a fixed window its size, and scales clicks to it', async () => {
    expect(await heardBy('WS_POPUP')).toEqual([
      ['size 320 200'],
      ['raw -20 10', 'down 160 80 1', 'char a 1'],
    ]);
  });
});

test('a swap chain has the colour space sRGB, and no other', async () => {
  const asks = `Microsoft::WRL::ComPtr<IDXGISwapChain3> newer;
    chain.As(&newer);
    for (auto space : {DXGI_COLOR_SPACE_RGB_FULL_G22_NONE_P709, DXGI_COLOR_SPACE_RGB_FULL_G2084_NONE_P2020}) {
        UINT support;
        newer->CheckColorSpaceSupport(space, &support);
        printf("%u %d\\n", support, SUCCEEDED(newer->SetColorSpace1(space)));
    }`;
  expect(linesOf(await run(programOf(windowed('', asks))))).toEqual(['1 1', '0 0', 'ended after 0']);
});

test('an _s function with too little room ends the run at its line', async () => {
  const { findings } = await run(
    programOf('#include <windows.h>\nint main() {\nchar text[3];\nsprintf_s(text, "%d", 100);\n}'),
  );
  expect(findings).toMatchObject([
    { rule: 'RUNTIME_ERROR', line: 4, message: expect.stringContaining('sprintf_s') },
  ]);
});

test('DXC compiles from its arguments, and PIX names the work', async () => {
  const shader = `
    RWStructuredBuffer<uint> numbers : register(u0);
    [RootSignature("UAV(u0)")] [numthreads(WIDTH, 1, 1)] void fill() { numbers[0] = ONE; }`;
  const batch = await run(
    programOf(readFileSync(pathOf('tools'), 'utf8'), { files: { 'shaders/fill.hlsl': shader } }),
  );
  expect(batch.findings).toEqual([]);
  expect(batch.calls).toMatchObject({ CreateComputePipelineState: 2, BeginEvent: 1, EndEvent: 1 });
  expect(JSON.stringify(batch.events)).toContain('pass 2 of é');
});
