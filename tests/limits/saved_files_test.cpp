// Files as people really save them: each reads as a clean one does, or gets a message that names the cause.

#include "core/analysis/validation.h"
#include "core/document/file_names.h"
#include "core/document/files.h"
#include "core/gomoku/opening_file.h"
#include "core/gomoku/record.h"
#include "core/pack/diagnostic_text.h"
#include "core/pack/draft.h"
#include "core/pack/rename.h"
#include "core/script/script.h"
#include "tests/test_support.h"

#include <QTemporaryDir>

using namespace steelyard;
using namespace steelyard::testing;
using namespace std::string_literals;

namespace {

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QString::fromStdString(text).replace(from, to).toStdString();
}

std::string packText(int fillers, const std::string& opening, const std::string& between) {
    std::string text = "pack: {name: 远方, format: 1}  # 𝄞\n" + opening + "resources:\n  gold:\n    start: 1\n";
    for (int index = 0; index < fillers; ++index) {
        text += "  filler" + std::to_string(index) + ":\n    notes: Café, and then some more words to make it long\n";
    }
    return text + "  spare: {}\n" + between + "facilities:\n  mine:\n    outputs: {gold: 2}\n";
}

Sources edited(const Pack& pack) {
    Draft draft(renameId(pack, allMentions(pack), Path::parse("resources.gold"), "金"));
    draft.set(Path::parse("resources.金.start"), "5");
    draft.set(Path::parse("resources.金.max"), "9");
    draft.set(Path::parse("facilities.well"), "{cycle: 2}");
    draft.set(Path::parse("techs.fire.notes"), "|\n  two\n  lines\n");
    draft.remove(Path::parse("resources.spare"));
    return draft.sources();
}

} // namespace

class SavedFilesTest : public QObject {
    Q_OBJECT

    static std::string faultsOf(const std::string& bytes) {
        return linesOf(Pack::read({.files = {{"p.yaml", Document::fromBytes(bytes)}}})->errors());
    }

private Q_SLOTS:
    void everyFormIsEditedAlikeAndSavedAsItCame() {
        const QTemporaryDir top;
        const std::filesystem::path folder = pathFromUtf8(top.path().toStdString() + "/平衡 é");
        const std::filesystem::path file = folder / pathFromUtf8("资源.YML");
        std::filesystem::create_directory(folder);
        for (const int fillers : {1, 600}) {
            for (const std::string& text :
                 {packText(fillers, "", ""), packText(fillers, "", "...\n---\n"),
                  packText(fillers, "x-a: &slow {cycle: 9}\n", "") + "    <<: *slow\n  pit: *slow\n"}) {
                const std::string wanted = edited(*packOf(text)).files.front().document->text();
                for (const auto& [encoding, lineEnd] : {std::pair(Encoding::Utf8, "\r\n"),
                                                        {Encoding::Utf8WithMark, "\n"},
                                                        {Encoding::Utf16Little, "\r\n"},
                                                        {Encoding::Utf16Big, "\r"}}) {
                    writeFile(file, encodeText(replaced(text, "\n", lineEnd), encoding));
                    const PackPtr pack = Pack::open(folder);
                    QCOMPARE(linesOf(pack->errors()), "");
                    QCOMPARE(pack->sources().files.front().name, "资源.YML");
                    edited(*pack).save(pack->sources());
                    QVERIFY(readFile(file) == encodeText(replaced(wanted, "\n", lineEnd), encoding));
                }
            }
        }
    }

    void aMistakeIsNamed_data() {
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> rows{
            {"```yaml\nslots: {}\n```", "1:1: error: this is a Markdown code fence"},
            {"Here it is:\n~~~\nslots: {}\n~~~", "2:1: error: this is a Markdown code fence"},
            {"version https://git-lfs.github.com/spec/v1", "Git LFS pointer"},
            {"slots: {}\n\uFEFFtechs: {}", "2:1: error: this is a byte order mark"},
            {"resources:\n  a: {name: A，start: 5}", "2:14: error: this is a full-width comma"},
            {"resources:\n  a: {name: A，start：5}", "'start' would be read as part of this text"},
            {"resources:\n  a: {name: A, start：5}", "full-width colon"},
            {"resources:\n  a: ｛start: 5｝", "2:6: error: this is a full-width '｛'; YAML needs '{'"},
            {"resources:\n  a: {start: １０}", "full-width '１' in it; type '1' instead"},
            {"resources:\n  a: {start: “5”}", "smart quote"},
            {"resources:\n  a:\n    name: “A: b”", "3:11: error: this is a smart quote"},
            {"resources:\n  a:\n    name: \"A”", "closed with a smart quote"},
            {"resources:\n  a\u200B: {}", "invisible character"},
            {"resources:\n  a: {start: 1\u202F000}", "no-break"},
            {"facilities:\n  a: {tags: [b，c]}", "full-width comma"},
            {"facilities:\n  a: {tags: 【b】}", "full-width '【'"},
            {"stats:\n  a: {}\n  b: {formula: 2 × a}", "type '*' instead"}};
        for (const auto& [yaml, cause] : rows) {
            QTest::newRow(yaml) << cause;
        }
    }
    void aMistakeIsNamed() {
        QFETCH(const QString, cause);
        VERIFY_CONTAINS(problemsOf(QTest::currentDataTag() + "\n"s), cause.toStdString());
    }

    void proseKeepsItsPunctuation() {
        QCOMPARE(linesOf(packOf("resources:\n  【金】币: {name: “金”，银：铜, notes: 1 × 2。}\n"
                                "facilities: {a: {tags: ['甲，乙']}}\n")
                             ->errors()),
                 "");
    }

    void aFaultOnALongLineIsShownWithItsSurroundings() {
        const std::string filler = QString("é力𝄞a").repeated(500).toStdString();
        const PackPtr pack = packOf("\r\nresources: {a: {notes: " + filler + ", start: x, name: " + filler + "}}\r\n");
        const std::string text = diagnosticText(pack->errors().at(0), pack->sources());
        VERIFY_CONTAINS(text, "p.yaml:2:2033: error");
        VERIFY_CONTAINS(text, "2 | ...aé力𝄞a");
        VERIFY_CONTAINS(text, "a, start: x, name: é");
        VERIFY_CONTAINS(text, "...\n      | " + std::string(3 + 70 + 15, ' ') + "^\n");
    }

    void anotherEncodingIsNamed() {
        VERIFY_CONTAINS(faultsOf("a: 1\nb: Caf\xE9\n"), "2:7: error: the text is not in UTF-8 but in another encoding");
        VERIFY_CONTAINS(faultsOf("\xFF\xFE\0\0p\0\0\0"s), "UTF-32");
        VERIFY_CONTAINS(faultsOf("\0\0\0p"s), "UTF-32");
        VERIFY_CONTAINS(faultsOf("\0p\0:"s), "UTF-16 with no byte order mark");
        VERIFY_CONTAINS(faultsOf("a: 1\n\0\0\0"s), "NUL bytes");
    }

    void aRecordsMistakeIsNamed() {
        VERIFY_CONTAINS(errorOf([] { gomoku::readRecord("h\0008\0"s, {}); }), "UTF-16 with no byte order mark");
        VERIFY_CONTAINS(errorOf([] { gomoku::readRecord("h8、i9", {}); }), "full-width comma");
        VERIFY_CONTAINS(errorOf([] { gomoku::readOpenings("0，0", {}); }), "full-width comma");
    }

    void aScriptsMistakeIsNamed() {
        const auto said = [](const char* text) { return runScript(*packOf(""), {.text = text}).message.str(); };
        VERIFY_CONTAINS(said("\nprint(“a”)"), "smart quote");
        VERIFY_CONTAINS(said("print（1）"), "full-width '（'");
        VERIFY_CONTAINS(said("```lua\nprint(1)\n```"), "Markdown code fence");
        VERIFY_CONTAINS(said("print('\xB7\xE6')"), "another encoding");
    }
};

QTEST_GUILESS_MAIN(SavedFilesTest)
#include "saved_files_test.moc"
