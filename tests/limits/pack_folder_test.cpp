#include "core/analysis/compare/revision.h"
#include "core/analysis/validation.h"
#include "core/document/save_plan.h"
#include "core/pack/draft.h"
#include "tests/test_support.h"

#include <QProcess>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace steelyard;
using namespace steelyard::testing;
namespace fs = std::filesystem;

class PackFolderTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view secret = "secret: [hunter2\n";

    std::optional<QTemporaryDir> top_;
    fs::path pack_;
    fs::path outside_;

    [[nodiscard]] std::string said(const fs::path& pack) const {
        std::string errors;
        const std::string thrown = errorOf([&] { errors = linesOf(errorsOf(*Pack::open(pack))); });
        return thrown == "no error" ? errors : thrown;
    }

    static void setGold(const fs::path& pack) {
        const Sources before = Sources::read(pack);
        Draft draft(before);
        draft.set(Path::parse("resources.gold.start"), "7");
        draft.sources().save(before);
    }

    void commit() const {
        for (const char* words :
             {"init -q", "add .",
              "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm A"}) {
            QCOMPARE(QProcess::execute("git", QStringList{"-C", top_->path()} + QProcess::splitCommand(QString(words))),
                     0);
        }
    }

private Q_SLOTS:
    void init() {
        const fs::path top = top_.emplace().path().toStdU16String();
        // One name begins with the other.
        fs::create_directories((pack_ = top / "pack") / ".store");
        fs::create_directory(outside_ = top / "pack2");
        writeFile(pack_ / "p.yaml", "pack: {name: P}\nresources: {gold: {start: 1}}\n");
        writeFile(outside_ / "s.yaml", secret);
        writeFile(outside_ / "s.lua", secret);
    }

    void cleanup() {
        QCOMPARE(readFile(outside_ / "s.yaml"), std::string(secret));
        QCOMPARE(std::distance(fs::directory_iterator(outside_), {}), 2);
    }

    void aLinkToOutsideIsRefusedUnread() {
        fs::create_symlink(outside_, pack_ / "away");
        QCOMPARE(said(pack_), "");
        for (const fs::path& target :
             {outside_ / "s.yaml", fs::path("../pack2/s.yaml"), fs::path("away/s.yaml"),
              fs::path("away/../pack2/s.yaml"), fs::path("none/../away/s.yaml"), outside_ / "new.yaml"}) {
            fs::create_symlink(target, pack_ / "x.yaml");
            VERIFY_CONTAINS(said(pack_), "x.yaml leads outside the pack's folder");
            fs::remove(pack_ / "x.yaml");
        }
    }

    void aPipeOrARingOfLinksIsRefusedWithoutWaiting() {
        QCOMPARE(mkfifo((pack_ / "x.yaml").c_str(), 0600), 0);
        VERIFY_CONTAINS(said(pack_), "x.yaml is a pipe or a device");
        fs::rename(pack_ / "x.yaml", pack_ / "x.lua");
        writeFile(pack_ / "e.yaml", "effects: {e: {script: x.lua}}\n");
        VERIFY_CONTAINS(said(pack_), "the pack has no script 'x.lua'");
        fs::create_symlink("x.yaml", pack_ / "x.yaml");
        VERIFY_CONTAINS(said(pack_), "leads back to itself");
    }

    void aScriptIsALuaFileInside() {
        fs::create_symlink(outside_, pack_ / "away");
        fs::create_symlink(outside_ / "s.lua", pack_ / "x.lua");
        for (const std::string& name :
             std::vector<std::string>{"x.lua", "away/s.lua", "../pack2/s.lua", "no/../x.lua", outside_ / "s.lua"}) {
            writeFile(pack_ / "e.yaml", "effects: {e: {script: " + name + "}}\n");
            VERIFY_CONTAINS(said(pack_), "is outside the pack");
            VERIFY_CONTAINS(said(pack_ / "e.yaml"), "is outside the pack");
        }
        writeFile(pack_ / ".store" / "key", secret);
        writeFile(pack_ / "e.yaml", "effects: {e: {script: .store/key}}\n");
        VERIFY_CONTAINS(said(pack_), "ends in .lua");
    }

    void aSaveFollowsNoLinkThatCameLater() {
        const Sources before = Sources::read(pack_);
        fs::create_symlink(outside_ / "new.yaml", pack_ / "new.yaml");
        fs::create_symlink(outside_, pack_ / "away");
        for (const char* name : {"new.yaml", "away/new.yaml", "away/deep/new.yaml", "../pack2/new.yaml"}) {
            Sources after = before;
            VERIFY_CONTAINS(errorOf([&] { after.add(name); }), "cannot be the name");
            after.put({name, Document::fromBytes("x-a: 1\n")});
            VERIFY_CONTAINS(errorOf([&] { after.save(before); }), "leads outside");
        }
    }

    void theNoteOfASaveStaysInside() {
        fs::create_symlink(outside_ / "note", pack_ / ".steelyard-saving");
        const Sources before = Sources::read(pack_);
        Sources after = before;
        after.add("a.yaml");
        after.add("b.yaml");
        after.save(before);
        QVERIFY(fs::exists(pack_ / "b.yaml"));

        writeFile(outside_ / ".steelyard-1.tmp", "planted");
        writeFile(pack_ / ".steelyard-1.tmp", "planted");
        fs::create_symlink(outside_ / "new.yaml", pack_ / "x.yaml");
        writeFile(pack_ / ".steelyard-saving",
                  "put\t.steelyard-1.tmp\tnone\tx.yaml\nput\t.steelyard-1.tmp\tnone\trun.sh\n");
        QVERIFY(finishInterruptedSave(pack_).empty());
        QVERIFY(fs::remove(outside_ / ".steelyard-1.tmp"));
    }

    void linksThatStayInsideAndAPackNamedByALinkWork() {
        fs::rename(pack_ / "p.yaml", pack_ / ".store" / "p.yaml");
        fs::create_symlink(".store/p.yaml", pack_ / "p.yaml");
        const fs::path top = pack_.parent_path();
        fs::create_symlink(pack_, top / "alias");
        fs::create_directory(top / "desk");
        fs::create_symlink(pack_ / "p.yaml", top / "desk" / "alias.yaml");
        for (const fs::path& pack : {pack_, top / "alias", top / "alias" / "", top / "desk" / "alias.yaml"}) {
            writeFile(pack_ / "p.yaml", "pack: {name: P}\nresources: {gold: {start: 1}}\n");
            QCOMPARE(said(pack), "");
            setGold(pack);
            VERIFY_CONTAINS(readFile(pack_ / ".store" / "p.yaml"), "start: 7");
        }
        QVERIFY(fs::is_symlink(pack_ / "p.yaml"));
    }

    void aRevisionFollowsOnlyLinksThatStayInside() {
        writeFile(pack_ / ".store" / "e.yaml", "effects: {e: {script: lua/e.lua}}\n");
        writeFile(pack_ / ".store" / "e.lua", "-- inside\n");
        fs::create_symlink(".store/e.yaml", pack_ / "e.yaml");
        fs::create_symlink(".store", pack_ / "lua");
        commit();
        QCOMPARE(openRevision(pack_, "HEAD")->content().readScript("lua/e.lua"), "-- inside\n");
        fs::create_symlink("../pack2/s.yaml", pack_ / "x.yaml");
        commit();
        VERIFY_CONTAINS(errorOf([&] { openRevision(pack_, "HEAD"); }),
                        "x.yaml is a link to no file in the pack's folder");
    }

    void aStudyNamesNoFileAndNoProgram() {
        for (const std::string option : {"openings", "records"}) {
            writeFile(pack_ / "s.yaml", "studies: {s: {run: match, for_each: {" + option + ": ../pack2/s.yaml}}}\n");
            VERIFY_CONTAINS(said(pack_), "cannot name a file");
        }
        writeFile(pack_ / "s.yaml", "studies: {s: {run: match, with: {engine: a=b}}}\n");
        VERIFY_CONTAINS(said(pack_), "a pack never names a program to run");
    }
};

QTEST_GUILESS_MAIN(PackFolderTest)
#include "pack_folder_test.moc"
