#include "core/analysis/compare/revision.h"

#include "core/analysis/compare/snapshot.h"
#include "core/analysis/process/process.h"
#include "core/document/file_names.h"
#include "core/pack/pack_files.h"

#include <sstream>

namespace steelyard {
namespace {

namespace fs = std::filesystem;

/// What Sources::read would take.
bool isPackFile(const fs::path& name) {
    return hasYamlEnding(name) && !hasHiddenStep(name);
}

/// One commit, seen from the pack's folder.
class Commit {
public:
    Commit(const fs::path& pack, const std::string& revision) {
        if (revision.empty() || revision.starts_with('-')) {
            throw UsageError(Core::tr("'%1' is not a git revision").arg(revision));
        }
        // A link to a pack is followed, as it is when the pack is opened.
        const fs::path real = fs::weakly_canonical(fs::absolute(pack));
        onlyFile_ = fs::is_directory(real) ? "" : utf8Of(real.filename());
        folder_ = onlyFile_.empty() ? real : real.parent_path();
        if (!git({"rev-parse", "--git-dir"})) {
            throw UsageError(Core::tr("%1 is not in a git repository that can be read").arg(utf8Of(pack)));
        }
        id_ = trimmed(git({"rev-parse", "--verify", "--quiet", revision + "^{commit}"}).value_or(""));
        if (id_.empty() || id_.find_first_not_of("0123456789abcdef") != std::string::npos) {
            throw UsageError(Core::tr("git knows no revision '%1'").arg(revision));
        }
    }

    [[nodiscard]] std::string shortId() const { return id_.substr(0, 7); }

    [[nodiscard]] Snapshot snapshot() const {
        const Blobs blobs = listBlobs();
        PackMeter meter(shortId());
        const auto read = [&](const std::string& name, const Blob& blob) {
            meter.addFile(name, blob.size);
            return bytesOf(name, blob);
        };
        Snapshot snapshot;
        for (const auto& [name, blob] : blobs) {
            if (onlyFile_.empty() ? isPackFile(pathFromUtf8(name)) : name == onlyFile_) {
                const Blob* file = fileAt(blobs, name);
                if (file == nullptr) {
                    throw Error(
                        Core::tr("at revision %1, %2 is a link to no file in the pack's folder").arg(shortId(), name));
                }
                snapshot.yaml[name] = read(name, *file);
            }
        }
        if (snapshot.yaml.empty()) {
            throw Error(Core::tr("the pack did not exist at revision %1").arg(shortId()));
        }
        const PackPtr withoutScripts = snapshot.open(id_);
        for (const std::string& name : scriptsNamedIn(withoutScripts->root())) {
            if (const Blob* file = fileAt(blobs, name); file != nullptr && !snapshot.scripts.contains(name)) {
                snapshot.scripts[name] = read(name, *file);
            }
        }
        return snapshot;
    }

private:
    struct Blob {
        std::string id;
        std::uintmax_t size = 0;
        bool isLink = false;
    };
    /// By name, from the pack's folder.
    using Blobs = std::map<std::string, Blob>;

    [[nodiscard]] std::optional<std::string> git(std::vector<std::string> words) const {
        words.insert(words.begin(), {"git", "-C", utf8Of(folder_)});
        return outputOfProgram(words);
    }

    [[nodiscard]] Blobs listBlobs() const {
        Blobs blobs;
        for (const std::string& entry : split(git({"ls-tree", "-r", "-l", "-z", id_}).value_or(""), '\0')) {
            // Each is "mode type object size<tab>name".
            std::istringstream words(entry);
            std::string mode;
            std::string type;
            if (Blob blob; words >> mode >> type >> blob.id >> blob.size) {
                blob.isLink = mode == "120000";
                blobs[entry.substr(entry.find('\t') + 1)] = std::move(blob);
            }
        }
        return blobs;
    }

    /// Follows links among the commit's own files, and never on disk. Null if they lead to none of the pack's.
    [[nodiscard]] const Blob* fileAt(const Blobs& blobs, std::string name) const {
        constexpr int mostHops = 40;
        for (int hops = 0; hops < mostHops; ++hops) {
            std::size_t end = name.find('/');
            while (end != std::string::npos && !blobs.contains(name.substr(0, end))) {
                end = name.find('/', end + 1);
            }
            const auto found = blobs.find(name.substr(0, end));
            if (found == blobs.end() || !found->second.isLink) {
                return found != blobs.end() && end == std::string::npos ? &found->second : nullptr;
            }
            const std::string target = bytesOf(name, found->second) + name.substr(found->first.size());
            name = nameInPack(pathFromUtf8(found->first).parent_path() / pathFromUtf8(target));
        }
        return nullptr;
    }

    [[nodiscard]] std::string bytesOf(const std::string& name, const Blob& blob) const {
        auto bytes = git({"cat-file", "blob", blob.id});
        if (!bytes) {
            throw Error(Core::tr("git has no plain file for %1 at revision %2").arg(name, shortId()));
        }
        return std::move(*bytes);
    }

    fs::path folder_;
    std::string onlyFile_;
    std::string id_;
};

} // namespace

PackPtr openRevision(const fs::path& fileOrFolder, const std::string& revision) {
    return Commit(fileOrFolder, revision).snapshot().open(revision + ':');
}

Message describeRevision(const fs::path& fileOrFolder, const Pack& pack) {
    try {
        const Commit head(fileOrFolder, "HEAD");
        Snapshot committed = head.snapshot();
        Snapshot now = Snapshot::of(pack);
        // git may change line ends on checkout.
        for (FileSet* files : {&committed.yaml, &committed.scripts, &now.yaml, &now.scripts}) {
            std::ranges::for_each(*files, [](auto& file) { std::erase(file.second, '\r'); });
        }
        return committed == now ? head.shortId() : Core::tr("%1 with uncommitted changes").arg(head.shortId());
    } catch (const Error&) {
        return Core::tr("not in git");
    }
}

} // namespace steelyard
