#include "core/document/files.h"

#include "core/document/file_names.h"
#include "core/document/file_size.h"
#include "core/document/pack_folder.h"
#include "core/document/save_plan.h"
#include "core/support/error.h"
#include "core/support/ids.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <list>
#include <map>
#include <memory>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace steelyard {

namespace {

namespace fs = std::filesystem;

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

#ifdef _WIN32
Stream openStream(const fs::path& file, const char* mode) {
    return Stream(_wfopen(file.c_str(), fs::path(mode).c_str()));
}
bool flushToDisk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}
void flushFolder(const fs::path&) {}
void copyOwner(const fs::path&, std::FILE*) {}
#else
Stream openStream(const fs::path& file, const char* mode) {
    return Stream(std::fopen(file.c_str(), mode));
}
bool flushToDisk(std::FILE* stream) {
    // Some file systems cannot, which is no reason to refuse a save.
    return fsync(fileno(stream)) == 0 || errno == EINVAL || errno == ENOTSUP;
}
void flushFolder(const fs::path& folder) {
    if (const Stream stream = openStream(folder, "r")) {
        flushToDisk(stream.get());
    }
}
/// As far as this user may.
void copyOwner(const fs::path& from, std::FILE* to) {
    struct stat status{};
    if (stat(from.c_str(), &status) == 0 && fchown(fileno(to), status.st_uid, status.st_gid) != 0) {
        [[maybe_unused]] const int ignored = fchown(fileno(to), static_cast<uid_t>(-1), status.st_gid);
    }
}
#endif

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

[[noreturn]] void failToWrite(const fs::path& file, const std::error_code& cause) {
    throw Error(Core::tr("cannot write %1: %2").arg(utf8Of(file), cause.message()));
}

bool putBytes(std::FILE* stream, std::string_view bytes) {
    return (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size()) &&
           std::fflush(stream) == 0;
}

/// The file and each link's target in turn. The last need not exist yet.
std::vector<fs::path> chainOfLinks(const fs::path& file) {
    constexpr std::size_t mostLinks = 40;
    std::error_code fault;
    std::vector<fs::path> chain{fs::absolute(file, fault)};
    while (fs::is_symlink(chain.back(), fault)) {
        if (chain.size() > mostLinks) {
            failToWrite(file, std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        chain.push_back(chain.back().parent_path() / fs::read_symlink(chain.back(), fault));
    }
    return chain;
}

/// A device, a pipe, or a name such as /dev/stdout for something already open, which may well be a file.
bool isOutputStream(const fs::path& file) {
    std::error_code ignored;
    return fs::is_other(file, ignored) || std::ranges::any_of(chainOfLinks(file), [](const fs::path& link) {
               return link.parent_path() == "/dev/fd" || link.parent_path() == "/proc/self/fd";
           });
}

/// Replaces a file with one that was staged beside it. Another program that finishes the same save may be there first.
void putInPlace(const fs::path& staged, const fs::path& file) {
    std::error_code fault;
    const fs::path target = chainOfLinks(file).back();
    fs::rename(staged, target, fault);
    if (fault && (fault != std::errc::no_such_file_or_directory || !fs::exists(target))) {
        failToWrite(file, fault);
    }
    flushFolder(target.parent_path());
}

void removeFile(const fs::path& file) {
    std::error_code fault;
    fs::remove(file, fault);
    if (fault) {
        failToWrite(file, fault);
    }
}

/// New bytes, safely on disk beside the file that they are to replace. They are removed unless they do.
class StagedFile {
public:
    explicit StagedFile(const fs::path& file) : file_(file), target_(chainOfLinks(file).back()) {}
    StagedFile(const StagedFile&) = delete;
    StagedFile& operator=(const StagedFile&) = delete;
    ~StagedFile() {
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }

    void write(std::string_view bytes) {
        std::error_code fault;
        const fs::file_status status = fs::status(target_, fault);
        if (fs::is_directory(status)) {
            failToWrite(file_, std::make_error_code(std::errc::is_a_directory));
        }
        if (fs::exists(status)) {
            refuseReadOnly(status);
        }
        std::random_device device;
        const fs::path name = target_.parent_path() / fmt::format(".steelyard-{:08x}{:08x}.tmp", device(), device());
        const Stream stream = openStream(name, "wbx");
        if (!stream) {
            failToWrite(file_, lastSystemError());
        }
        temporary_ = name;
        if (fs::exists(status)) {
            copyOwner(target_, stream.get());
            // This fails only where files have no permissions to keep.
            fs::permissions(temporary_, status.permissions(), fault);
        }
        if (!putBytes(stream.get(), bytes) || !flushToDisk(stream.get())) {
            failToWrite(file_, lastSystemError());
        }
    }

    [[nodiscard]] std::string name() const { return utf8Of(temporary_.filename()); }

    void commit() {
        putInPlace(temporary_, file_);
        temporary_.clear();
    }

private:
    /// A rename would replace a file that this user may not write, and root may write any.
    void refuseReadOnly(const fs::file_status& status) const {
        constexpr fs::perms writable = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        if ((status.permissions() & writable) == fs::perms::none) {
            throw Error(Core::tr("%1 is read-only").arg(utf8Of(file_)));
        }
        if (!openStream(target_, "ab")) {
            failToWrite(file_, lastSystemError());
        }
    }

    fs::path file_;
    fs::path target_;
    fs::path temporary_;
};

void requireAsRead(const FileChange& change) {
    std::error_code ignored;
    const bool exists = fs::exists(change.file, ignored);
    if (!change.before) {
        if (exists) {
            throw Error(Core::tr("%1 already exists").arg(utf8Of(change.file)));
        }
    } else if (!exists) {
        throw Error(Core::tr("%1 was deleted or moved after it was read").arg(utf8Of(change.file)));
    } else if (readFile(change.file) != *change.before) {
        throw Error(Core::tr("%1 has changed on disk since it was read").arg(utf8Of(change.file)));
    }
}

void restore(const FileChange& change) {
    if (change.before) {
        writeFile(change.file, *change.before);
    } else {
        std::error_code ignored;
        fs::remove(chainOfLinks(change.file).back(), ignored);
    }
}

constexpr std::string_view planName = ".steelyard-saving";

std::string fingerprintOf(const std::optional<std::string>& bytes) {
    return bytes ? fmt::format("{}-{:x}", bytes->size(), std::hash<std::string>{}(*bytes)) : "none";
}

/// With a folder, the steps are noted there first: a line each, of the staged file, what it replaces, and where.
void save(std::span<const FileChange> changes, const std::optional<fs::path>& folder) {
    std::vector<const FileChange*> due;
    std::list<StagedFile> staged;
    std::map<fs::path, fs::path> targets;
    std::string steps;
    for (const FileChange& change : changes) {
        if (change.before == change.after) {
            continue;
        }
        std::error_code ignored;
        const auto [other, isNew] = targets.emplace(fs::weakly_canonical(change.file, ignored), change.file);
        if (!isNew && !other->first.empty()) {
            throw Error(Core::tr("%1 and %2 are one file, so saving one would undo the other")
                            .arg(utf8Of(other->second), utf8Of(change.file)));
        }
        due.push_back(&change);
        fs::create_directories(change.file.parent_path(), ignored);
        // Also for a file that is to go, since that finds out whether it may.
        staged.emplace_back(change.file).write(change.after.value_or(""));
        steps += fmt::format("{}\t{}\t{}\t{}\n", change.after ? "put" : "remove", staged.back().name(),
                             fingerprintOf(change.before), utf8Of(change.file.lexically_relative(folder.value_or(""))));
    }
    // After the slow part, so that another program has the least time to slip a change in.
    for (const FileChange* change : due) {
        requireAsRead(*change);
    }
    const fs::path plan = folder && due.size() > 1 ? *folder / planName : fs::path();
    if (!plan.empty()) {
        // What has that name may be a link or a pipe, which came with the pack.
        removeFile(plan);
        writeFile(plan, steps);
    }
    std::error_code ignored;
    std::size_t done = 0;
    try {
        for (StagedFile& file : staged) {
            due[done]->after ? file.commit() : removeFile(due[done]->file);
            ++done;
        }
    } catch (const Error&) {
        fs::remove(plan, ignored);
        while (done > 0) {
            restore(*due[--done]);
        }
        throw;
    }
    fs::remove(plan, ignored);
}

} // namespace

std::string readFile(const fs::path& file) {
    return readFileUpTo(file, limits::fileBytes);
}

std::string readFileUpTo(const fs::path& file, std::size_t mostBytes) {
    const auto checkSize = [&](std::uintmax_t size) {
        if (size > mostBytes) {
            throw Error(Core::tr("cannot read %1: %2").arg(utf8Of(file), largerThan(mostBytes)));
        }
    };
    std::string bytes;
    std::error_code hasNoSize;
    if (const std::uintmax_t size = fs::file_size(file, hasNoSize); !hasNoSize) {
        checkSize(size);
        bytes.reserve(size);
    }
    const Stream stream = openStream(file, "rb");
    std::array<char, 65536> block;
    while (stream && std::feof(stream.get()) == 0 && std::ferror(stream.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), stream.get()));
        checkSize(bytes.size());
    }
    if (!stream || std::ferror(stream.get()) != 0) {
        const std::error_code cause = lastSystemError();
        throw Error(Core::tr("cannot read %1: %2").arg(utf8Of(file), cause.message()));
    }
    return bytes;
}

void writeFile(const fs::path& file, std::string_view bytes) {
    if (isOutputStream(file)) {
        const Stream stream = openStream(file, "ab");
        if (!stream || !putBytes(stream.get(), bytes)) {
            failToWrite(file, lastSystemError());
        }
        return;
    }
    StagedFile staged(file);
    staged.write(bytes);
    staged.commit();
}

void saveFiles(std::span<const FileChange> changes) {
    save(changes, std::nullopt);
}

void saveFilesTogether(const fs::path& folder, std::span<const FileChange> changes) {
    save(changes, folder);
}

std::vector<std::string> finishInterruptedSave(const fs::path& pack) {
    std::error_code ignored;
    const bool isFolder = fs::is_directory(pack, ignored);
    const fs::path folder = isFolder ? pack : pack.parent_path();
    std::vector<std::string> finished;
    const fs::path plan = folder / planName;
    if (!fs::is_regular_file(fs::symlink_status(plan, ignored))) {
        return finished;
    }
    for (const std::string& line : split(readFile(plan), '\n')) {
        const std::vector<std::string> step = split(line, '\t');
        if (step.size() != 4) {
            continue;
        }
        // The note may have come with a pack from anywhere.
        const fs::path name = pathFromUtf8(step[3]);
        const fs::path stagedName = pathFromUtf8(step[1]);
        const fs::path file = folder / name;
        const bool isOfPack =
            (!isFolder && name == pack.filename()) ||
            ((hasYamlEnding(name) || hasLuaEnding(name)) && !hasHiddenStep(name) && staysInside(folder, name));
        if (!isOfPack || fs::is_other(file, ignored) || !step[1].starts_with(".steelyard-") ||
            stagedName.has_parent_path()) {
            continue;
        }
        const fs::path staged = chainOfLinks(file).back().parent_path() / stagedName;
        if (!fs::is_regular_file(fs::symlink_status(staged, ignored))) {
            continue;
        }
        if (fingerprintOf(fs::exists(file, ignored) ? std::optional(readFile(file)) : std::nullopt) == step[2]) {
            step[0] == "put" ? putInPlace(staged, file) : removeFile(file);
            finished.push_back(step[3]);
        }
        fs::remove(staged, ignored);
    }
    removeFile(plan);
    return finished;
}

} // namespace steelyard
