#include "app/cli/drawing.h"

#include "core/support/error.h"

#ifdef _WIN32
#include <system_error>
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace steelyard::cli {
namespace {

constexpr const char* entryName = "steelyardNewDrawing";

#ifdef _WIN32
void* findEntry() {
    // The program's folder and the path, which has Qt in a build, but never the current folder.
    SetDllDirectoryA("");
    const HMODULE library = LoadLibraryA(STEELYARD_DRAWING);
    return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, entryName)) : nullptr;
}
std::string whyNotFound() {
    const auto cause = static_cast<int>(GetLastError());
    return STEELYARD_DRAWING ": " + std::system_category().message(cause);
}
#else
void* findEntry() {
    void* library = dlopen(STEELYARD_DRAWING, RTLD_LAZY);
    return library != nullptr ? dlsym(library, entryName) : nullptr;
}
std::string whyNotFound() {
    return dlerror();
}
#endif

} // namespace

std::unique_ptr<Drawing> loadDrawing() {
    void* entry = findEntry();
    if (entry == nullptr) {
        const std::string cause = whyNotFound();
        throw Error(Core::tr("cannot load what draws charts: %1").arg(cause));
    }
    return std::unique_ptr<Drawing>(reinterpret_cast<Drawing* (*)()>(entry)());
}

} // namespace steelyard::cli
