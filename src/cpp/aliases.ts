const INCLUDED_BY: Record<string, string> = {
  'windows.h':
    'basetsd combaseapi commctrl dwmapi guiddef imm initguid intrin intsafe minwindef mmsystem objbase process ' +
    'roapi sal shellapi shlwapi ' +
    'specstrings synchapi timeapi unknwn winbase windef windowsx winerror winnt winuser wtypes',
  // Two demos of d3d12book include the SDK's effects.h by accident, and use nothing of it.
  'fenceline/base.h': 'effects winsdkver',
  'rpcndr.h': 'oaidl ocidl ole2 rpc',
  'sdkddkver.h': 'winapifamily',
  'wrl.h': 'wrl/client wrl/event wrl/wrappers/corewrappers',
  'dxgi.h': 'dxgi1_2 dxgi1_3 dxgi1_4 dxgi1_5 dxgi1_6 dxgitype',
  'd3d12.h': 'd3d12sdklayers',
  'd3d11.h': 'd3d11_1',
  'pix3.h': 'pix winpixeventruntime/pix3',
  'dxcapi.h': 'dxc/dxcapi',
  'direct.h': 'io',
  'wincodec.h': 'wincodecsdk',
  'atlbase.h': 'atlcomcli',
};

/** Headers that only include another: each name, and the header that it includes. */
export const HEADER_ALIASES: Record<string, string> = Object.fromEntries(
  Object.entries(INCLUDED_BY).flatMap(([header, names]) =>
    names.split(' ').map((name) => [`${name}.h`, header]),
  ),
);
