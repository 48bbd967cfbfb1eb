#include "core/document/save_plan.h"
#include "core/pack/draft.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace steelyard;
using namespace steelyard::testing;
namespace fs = std::filesystem;

namespace {

/// Set in a child that is to die at its nth rename.
int& renamesLeft() {
    static int left = -1;
    return left;
}

struct SavedPack {
    QTemporaryDir temporary;
    fs::path path = temporary.path().toStdU16String();
    Sources before;
    Sources after;

    SavedPack() {
        writeFile(path / "a.yaml", "pack: {name: P, format: 1}\nresources: {ore: {}}\n");
        writeFile(path / "b.yaml", "facilities: {mine: {outputs: {ore: 1}}}\n");
        writeFile(path / "c.yaml", "x-old: 1\n");
        before = after = Sources::read(path);
        after.put({"a.yaml", Document::fromBytes("pack: {name: P, format: 1}\nresources: {tin: {}}\n")});
        after.put(
            {"b.yaml", Document::fromBytes("facilities: {mine: {outputs: {tin: 1}}}\n#" + std::string(5000, '-'))});
        after.put({"c.yaml", nullptr});
        after.put({"more/d.yaml", Document::fromBytes("x-new: 1\n")});
    }

    /// Saves in a child process, and gives its wait status.
    int saveInChild(const std::function<void()>& prepare) const {
        const pid_t child = fork();
        if (child == 0) {
            prepare();
            _exit(errorOf([&] { after.save(before); }).find("cannot write") != std::string::npos ? 1 : 0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return status;
    }

    [[nodiscard]] bool reads(const Sources& expected) const {
        return Sources::read(path).differences(expected).empty();
    }
};

} // namespace

// Takes the place of the C library's rename(), for the whole program.
int renameOrDie(const char* from, const char* to) __asm__("rename");
int renameOrDie(const char* from, const char* to) {
    if (renamesLeft()-- == 0) {
        raise(SIGKILL);
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

class InterruptedSaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillLeavesAllOfASaveOrNone() {
        // The note, then three files.
        for (int renames = 0; renames <= 4; ++renames) {
            const SavedPack pack;
            const int status = pack.saveInChild([&] { renamesLeft() = renames; });
            QCOMPARE(WIFSIGNALED(status), renames < 4);
            QVERIFY(pack.reads(renames == 0 ? pack.before : pack.after));
            QVERIFY(Pack::open(pack.path)->errors().empty());
            QVERIFY(!fs::exists(pack.path / ".steelyard-saving"));
        }
    }

    void finishingNamesItsFilesAndSparesOneChangedSince() {
        const SavedPack pack;
        pack.saveInChild([] { renamesLeft() = 2; });
        writeFile(pack.path / "b.yaml", "x-mine: 1\n");
        QCOMPARE(finishInterruptedSave(pack.path), (std::vector<std::string>{"more/d.yaml", "c.yaml"}));
        QCOMPARE(readFile(pack.path / "b.yaml"), "x-mine: 1\n");
        QVERIFY(finishInterruptedSave(pack.path).empty());
    }

    void aFullDiskChangesNoFile() {
        const SavedPack pack;
        const int status = pack.saveInChild([] {
            const rlimit room{1000, 1000};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &room);
        });
        QCOMPARE(WEXITSTATUS(status), 1);
        QVERIFY(pack.reads(pack.before));
        QCOMPARE(std::distance(fs::directory_iterator(pack.path), {}), 3);
    }

    void aNoteCannotReachOutsideThePack() {
        const SavedPack pack;
        fs::create_directory(pack.path / "inner");
        writeFile(pack.path / ".steelyard-1.tmp", "planted");
        writeFile(pack.path / "inner" / ".steelyard-saving", "put\t.steelyard-1.tmp\tnone\t../new.yaml\n");
        QVERIFY(finishInterruptedSave(pack.path / "inner").empty());
        QVERIFY(!fs::exists(pack.path / "new.yaml"));
    }
};

QTEST_APPLESS_MAIN(InterruptedSaveTest)
#include "interrupted_save_test.moc"
