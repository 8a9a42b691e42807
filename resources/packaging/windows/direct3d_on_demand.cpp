// Linked into Qt in place of Direct3D's import libraries. Qt's Gui library names these functions, so every
// start would load Direct3D, which the command line never uses. The linker's own delayed loading crashes,
// since binutils 2.44 puts its table in read-only memory.
#include <d3d11.h>
#include <d3d12.h>
#include <dxgi1_3.h>

namespace {

template <auto function, typename... Arguments>
HRESULT callIn(const wchar_t* library, const char* name, Arguments... arguments)
{
    HMODULE loaded = LoadLibraryExW(library, nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
    auto* address = loaded == nullptr ? nullptr : reinterpret_cast<void*>(GetProcAddress(loaded, name));
    return address == nullptr ? E_NOTIMPL : reinterpret_cast<decltype(function)>(address)(arguments...);
}

} // namespace

HRESULT WINAPI CreateDXGIFactory2(UINT flags, REFIID id, void** factory)
{
    return callIn<CreateDXGIFactory2>(L"dxgi.dll", __func__, flags, id, factory);
}

HRESULT WINAPI D3D11CreateDevice(IDXGIAdapter* adapter, D3D_DRIVER_TYPE type, HMODULE software, UINT flags,
                                 const D3D_FEATURE_LEVEL* levels, UINT levelCount, UINT version,
                                 ID3D11Device** device, D3D_FEATURE_LEVEL* level,
                                 ID3D11DeviceContext** context)
{
    return callIn<D3D11CreateDevice>(L"d3d11.dll", __func__, adapter, type, software, flags, levels,
                                     levelCount, version, device, level, context);
}

HRESULT WINAPI D3D12CreateDevice(IUnknown* adapter, D3D_FEATURE_LEVEL level, REFIID id, void** device)
{
    return callIn<D3D12CreateDevice>(L"d3d12.dll", __func__, adapter, level, id, device);
}

HRESULT WINAPI D3D12GetDebugInterface(REFIID id, void** debug)
{
    return callIn<D3D12GetDebugInterface>(L"d3d12.dll", __func__, id, debug);
}

HRESULT WINAPI D3D12SerializeVersionedRootSignature(const D3D12_VERSIONED_ROOT_SIGNATURE_DESC* root,
                                                    ID3DBlob** blob, ID3DBlob** error)
{
    return callIn<D3D12SerializeVersionedRootSignature>(L"d3d12.dll", __func__, root, blob, error);
}
