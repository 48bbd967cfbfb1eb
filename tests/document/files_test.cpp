#include "core/document/files.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

#include <set>

using namespace steelyard;
using namespace steelyard::testing;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

/// A folder that holds a.yaml and b.yaml.
struct Folder {
    QTemporaryDir temporary;
    fs::path path = temporary.path().toStdU16String();
    fs::path a = path / "a.yaml";
    fs::path b = path / "b.yaml";

    Folder() {
        writeFile(a, "a");
        writeFile(b, "b");
    }

    [[nodiscard]] std::string contents() const {
        std::string all;
        for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(path), {})) {
            all += file.filename().string() + "=" + readFile(file) + " ";
        }
        return all;
    }

    /// Changes a.yaml, and then makes the other change.
    [[nodiscard]] std::string errorOfSaving(const FileChange& other) const {
        return errorOf([&] { saveFiles(std::array{FileChange{a, "a", "A"}, other}); });
    }
};

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBackExactBytes() {
        const Folder folder;
        const std::string bytes = "\xFF\r\n\0"s + std::string(200'000, 'x');
        writeFile(folder.a, bytes);
        QVERIFY(readFile(folder.a) == bytes);
    }

    void errorsNameTheFile() {
        const Folder folder;
        VERIFY_CONTAINS(errorOf([&] { readFile(folder.path / "none.yaml"); }), "none.yaml: No such file");
        VERIFY_CONTAINS(errorOf([&] { readFile(folder.path); }), "cannot read");
        VERIFY_CONTAINS(errorOf([&] { writeFile(folder.path, ""); }), "cannot write");
    }

    void savesOnlyWhatChanged() {
        const Folder folder;
        const auto longAgo = fs::last_write_time(folder.b) - std::chrono::hours(1);
        fs::last_write_time(folder.b, longAgo);
        saveFiles(std::array{FileChange{folder.a, "a", "A"}, FileChange{folder.b, "b", "b"},
                             FileChange{folder.path / "c.yaml", std::nullopt, ""}});
        QCOMPARE(folder.contents(), "a.yaml=A b.yaml=b c.yaml= "s);
        QVERIFY(fs::last_write_time(folder.b) == longAgo);
    }

    void keepsPermissionsAndLinks() {
        const Folder folder;
        const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
        fs::permissions(folder.a, permissions);
        fs::create_symlink("a.yaml", folder.path / "link.yaml");
        writeFile(folder.path / "link.yaml", "A");
        QVERIFY(fs::is_symlink(folder.path / "link.yaml"));
        QVERIFY(fs::status(folder.a).permissions() == permissions);
        QCOMPARE(folder.contents(), "a.yaml=A b.yaml=b link.yaml=A "s);
    }

    void oneRefusalSavesNothingAndLeavesNothing() {
        const Folder folder;
        VERIFY_CONTAINS(folder.errorOfSaving({folder.b, "older", "B"}), "b.yaml has changed on disk");
        VERIFY_CONTAINS(folder.errorOfSaving({folder.b, std::nullopt, "B"}), "b.yaml already exists");
        VERIFY_CONTAINS(folder.errorOfSaving({folder.path / "c.yaml", "c", "C"}), "c.yaml was deleted");
        VERIFY_CONTAINS(folder.errorOfSaving({folder.b / "c.yaml", std::nullopt, "C"}), "cannot write");
        VERIFY_CONTAINS(folder.errorOfSaving({folder.path / "." / "a.yaml", "a", "other"}), "are one file");
        fs::permissions(folder.b, fs::perms::owner_read);
        VERIFY_CONTAINS(folder.errorOfSaving({folder.b, "b", "B"}), "b.yaml is read-only");
        QCOMPARE(folder.contents(), "a.yaml=a b.yaml=b "s);
    }

    void writesThroughAnOpenOutput() {
        if (!fs::exists("/dev/fd")) {
            QSKIP("This system does not name open files.");
        }
        const Folder folder;
        QFile output(folder.a);
        QVERIFY(output.open(QIODevice::Append | QIODevice::Unbuffered));
        writeFile("/dev/fd/" + std::to_string(output.handle()), "1");
        output.write("2");
        QCOMPARE(readFile(folder.a), "a12"s);
    }
};

QTEST_APPLESS_MAIN(FilesTest)
#include "files_test.moc"
