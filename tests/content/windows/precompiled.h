// Parsed once for all listings. The book's own common.h is left out, so a listing must include it.
#include <windows.h>
#include <d3d12.h>
#include <d3dx12.h>
#include <wrl/client.h>

#include <mutex>
#include <thread>
