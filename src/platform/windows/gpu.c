#include "platform/gpu.h"

#define COBJMACROS
#include <windows.h>

#include <initguid.h>

#include <dxgi.h>

enum { MICROSOFT_VENDOR = 0x1414, BASIC_RENDER_DEVICE = 0x8c };

typedef HRESULT WINAPI CreateFactory(REFIID interface_id, void **factory);

// The first adapter is that of the main display.
static bool starts_with_basic_renderer(IDXGIFactory1 *factory)
{
    IDXGIAdapter *adapter = NULL;
    if (FAILED(IDXGIFactory1_EnumAdapters(factory, 0, &adapter)))
        return false;
    DXGI_ADAPTER_DESC facts = {0};
    IDXGIAdapter_GetDesc(adapter, &facts);
    IDXGIAdapter_Release(adapter);
    return facts.VendorId == MICROSOFT_VENDOR && facts.DeviceId == BASIC_RENDER_DEVICE;
}

// Not linked, so that a run with no window does not load it.
bool gpu_may_exist(void)
{
    HMODULE library = LoadLibraryExW(L"dxgi.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (!library)
        return true;
    CreateFactory *create =
        (CreateFactory *)(void (*)(void))GetProcAddress(library, "CreateDXGIFactory1");
    IDXGIFactory1 *factory = NULL;
    bool is_basic = false;
    if (create && SUCCEEDED(create(&IID_IDXGIFactory1, (void **)&factory))) {
        is_basic = starts_with_basic_renderer(factory);
        IDXGIFactory1_Release(factory);
    }
    FreeLibrary(library);
    return !is_basic;
}
