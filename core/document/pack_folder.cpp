#include "core/document/pack_folder.h"

#include "core/document/file_names.h"
#include "core/support/error.h"

namespace steelyard {
namespace {

namespace fs = std::filesystem;

/// The path with the first link in it replaced by its target.
fs::path pastFirstLink(const fs::path& path) {
    std::error_code ignored;
    fs::path reached;
    bool followed = false;
    for (const fs::path& step : path) {
        reached /= step;
        if (!followed && fs::is_symlink(reached, ignored)) {
            reached = reached.parent_path() / fs::read_symlink(reached, ignored);
            followed = true;
        }
    }
    return reached;
}

/// Empty if that cannot be told, as for links in a ring.
fs::path realPlaceOf(fs::path path) {
    constexpr int mostHops = 40;
    std::error_code fault;
    for (int hops = 0; hops < mostHops; ++hops) {
        // This leaves the links that lead to nothing, though a save would follow them.
        fs::path real = fs::weakly_canonical(path, fault);
        path = pastFirstLink(real);
        if (fault || path == real) {
            return real;
        }
    }
    return {};
}

} // namespace

bool staysInside(const fs::path& folder, const fs::path& name) {
    std::error_code ignored;
    const fs::path top = realPlaceOf(fs::absolute(folder / ".", ignored));
    const fs::path inside = realPlaceOf(top / name).lexically_relative(top);
    // The system would end the name at a NUL.
    const bool isWhole = utf8Of(name).find('\0') == std::string::npos;
    return isWhole && !name.has_root_path() && !top.empty() && !inside.empty() && *inside.begin() != "..";
}

fs::path fileInside(const fs::path& folder, const fs::path& name) {
    fs::path file = folder / name;
    std::error_code fault;
    const fs::file_status status = fs::status(file, fault);
    if (fault == std::errc::too_many_symbolic_link_levels) {
        throw Error(Core::tr("%1 is a link that leads back to itself").arg(utf8Of(file)));
    }
    if (!staysInside(folder, name)) {
        throw Error(Core::tr("%1 leads outside the pack's folder; put the file itself in the pack, and not a link")
                        .arg(utf8Of(file)));
    }
    if (fs::is_other(status)) {
        throw Error(Core::tr("%1 is a pipe or a device, and a pack has only plain files").arg(utf8Of(file)));
    }
    return file;
}

} // namespace steelyard
