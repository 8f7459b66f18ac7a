// `_com_error`, which programs use for the text of an HRESULT.
#pragma once

#include <windows.h>

// Its members depend on UNICODE, on which a program's files may differ.
inline namespace FENCELINE_A_OR_W(fencelineCom) {
class _com_error {
    HRESULT result;
    TCHAR message[96];

public:
    _com_error(HRESULT result) noexcept : result(result) {
        FormatMessage(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_MAX_WIDTH_MASK, nullptr, result, 0, message, _countof(message), nullptr);
    }
    HRESULT Error() const noexcept { return result; }
    const TCHAR* ErrorMessage() const noexcept { return message; }
};
}
