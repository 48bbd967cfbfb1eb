#include "core/analysis/compare/revision.h"

#include "core/analysis/compare/snapshot.h"
#include "core/analysis/process/process.h"
#include "core/document/file_names.h"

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
        onlyFile_ = fs::is_directory(real) ? "" : real.filename().string();
        folder_ = onlyFile_.empty() ? real : real.parent_path();
        if (!git({"rev-parse", "--git-dir"})) {
            throw UsageError(Core::tr("%1 is not in a git repository that can be read").arg(pack.string()));
        }
        id_ = trimmed(git({"rev-parse", "--verify", "--quiet", revision + "^{commit}"}).value_or(""));
        if (id_.empty() || id_.find_first_not_of("0123456789abcdef") != std::string::npos) {
            throw UsageError(Core::tr("git knows no revision '%1'").arg(revision));
        }
    }

    [[nodiscard]] std::string shortId() const { return id_.substr(0, 7); }

    [[nodiscard]] Snapshot snapshot() const {
        // Each entry is "mode type object<tab>name".
        FileSet entries;
        for (const std::string& entry : split(git({"ls-tree", "-r", "-z", id_}).value_or(""), '\0')) {
            if (const std::size_t tab = entry.find('\t'); tab != std::string::npos) {
                entries[entry.substr(tab + 1)] = entry.substr(0, tab);
            }
        }
        Snapshot snapshot;
        for (const auto& [name, entry] : entries) {
            if (onlyFile_.empty() ? isPackFile(name) : name == onlyFile_) {
                snapshot.yaml[name] = bytesOf(name, entry);
            }
        }
        if (snapshot.yaml.empty()) {
            throw Error(Core::tr("the pack did not exist at revision %1").arg(shortId()));
        }
        const PackPtr withoutScripts = snapshot.open(id_);
        for (const std::string& name : scriptsNamedIn(withoutScripts->root())) {
            if (entries.contains(name)) {
                snapshot.scripts[name] = bytesOf(name, entries.at(name));
            }
        }
        return snapshot;
    }

private:
    [[nodiscard]] std::optional<std::string> git(std::vector<std::string> words) const {
        words.insert(words.begin(), {"git", "-C", folder_.string()});
        return outputOfProgram(words);
    }

    [[nodiscard]] std::string bytesOf(const std::string& name, const std::string& entry) const {
        const bool isPlainFile = entry.starts_with("100");
        auto bytes = isPlainFile ? git({"cat-file", "blob", entry.substr(entry.rfind(' ') + 1)}) : std::nullopt;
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
