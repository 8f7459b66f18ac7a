// Stands in for fxc.exe, which only the Windows SDK has, on the same d3dcompiler_47.dll.
// It takes -T, -E, -D, -Fo, -Fh and -Vn, each with a value, and then the shader.
#include <d3dcompiler.h>
#include <stdio.h>
#include <string.h>

int main(int count, char** words)
{
    const auto option = [&](const char* name) -> const char* {
        for (int at = 1; at < count - 1; at++)
            if (!strcmp(words[at], name)) return words[at + 1];
        return nullptr;
    };
    D3D_SHADER_MACRO macros[16] = {}, *macro = macros;
    for (int at = 1; at < count - 1; at++)
        if (!strcmp(words[at], "-D")) *macro++ = {strtok(words[at + 1], "="), strtok(nullptr, "")};

    wchar_t path[MAX_PATH];
    MultiByteToWideChar(CP_ACP, 0, words[count - 1], -1, path, MAX_PATH);
    ID3DBlob *code = nullptr, *errors = nullptr;
    if (FAILED(D3DCompileFromFile(path, macros, D3D_COMPILE_STANDARD_FILE_INCLUDE, option("-E"), option("-T"), 0, 0, &code, &errors))) {
        fputs(errors ? (const char*)errors->GetBufferPointer() : "No such shader.", stderr);
        return 1;
    }
    const BYTE* bytes = (const BYTE*)code->GetBufferPointer();
    if (option("-Fo")) fwrite(bytes, 1, code->GetBufferSize(), fopen(option("-Fo"), "wb"));
    if (option("-Fh")) {
        FILE* header = fopen(option("-Fh"), "w");
        fprintf(header, "const BYTE %s[] = {", option("-Vn"));
        for (SIZE_T at = 0; at < code->GetBufferSize(); at++) fprintf(header, "%d,", bytes[at]);
        fputs("};\n", header);
    }
}
