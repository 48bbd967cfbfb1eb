#include "tests/docs/example_folder.h"
#include "tests/test_support.h"

#include <QRegularExpression>

using namespace steelyard::testing;

namespace {

bool names(const QString& text, const QString& word) {
    return text.contains(QRegularExpression("(?<![\\w-])" + QRegularExpression::escape(word) + "(?![\\w-])"));
}

/// One warning each, because QTest cuts a long message short.
qsizetype reported(const QStringList& faults) {
    for (const QString& fault : faults) {
        qCritical("%s", qUtf8Printable(fault));
    }
    return faults.size();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

    QList<ManualPage> pages_ = manualPages();
    /// By command, as `--help` gives them.
    QMap<QString, QStringList> options_;

    [[nodiscard]] bool onePageNames(const QString& first, const QString& second) const {
        return std::ranges::any_of(pages_, [&](const ManualPage& page) {
            const QString code = page.code();
            return names(code, first) && names(code, second);
        });
    }

private Q_SLOTS:
    void initTestCase() {
        const ExampleFolder folder;
        const QString commands = folder.run("steelyard --help").output.section("Commands:", 1).section("\n\n", 0, 0);
        for (const QString& command : captures(commands, "^  (\\w+)")) {
            options_[command] = captures(folder.run("steelyard " + command + " --help").output, "^  (--[\\w-]+)");
        }
        QVERIFY(options_.value("odds").contains("--has-group"));
        QVERIFY(pages_.size() > 10);
    }

    void theExamplesWork_data() {
        QTest::addColumn<QString>("path");
        for (const ManualPage& page : std::as_const(pages_)) {
            QTest::newRow(qPrintable(QFileInfo(page.path).baseName())) << page.path;
        }
    }

    void theExamplesWork() {
        QFETCH(const QString, path);
        QCOMPARE(reported(ExampleFolder::faultsOf(ManualPage::read(path))), 0);
    }

    void aWrongExampleIsNoticed_data() {
        QTest::addColumn<QString>("markdown");
        QTest::addColumn<QString>("fault");
        QTest::newRow("option") << "```sh\nsteelyard odds farhaven \\\n  --bass x\n```" << "exits 2";
        QTest::newRow("status") << "```sh\nsteelyard validate farhaven  # exits 1\n```" << "exits 0";
        QTest::newRow("output") << "```console\n$ steelyard get farhaven pack.name\nFar\n...\n```" << "prints";
        QTest::newRow("program") << "```sh\nmake\n```" << "mark this block";
        QTest::newRow("dev") << "```sh\n./dev tset\n```" << "dev has no";
        QTest::newRow("yaml") << "```yaml\nresources: {ore: {strat: 5}}\n```" << "strat";
        QTest::newRow("lua") << "```lua\nexpect.equal(1, 2)\n```" << "expected 2";
        QTest::newRow("json") << "```json\n{a}\n```" << "not JSON";
        QTest::newRow("excerpt") << "<!-- from: dev -->\n```cpp\nint main();\n```" << "does not go on";
        QTest::newRow("mark") << "<!-- skip: this -->\n```sh\n```" << "no mark";
        QTest::newRow("no language") << "```\nsome output\n```" << "nothing checks";
        QTest::newRow("command as text") << "```text\nsteelyard odds\n```" << "nothing checks";
        QTest::newRow("indented") << "    steelyard odds" << "only a fenced block";
    }

    void aWrongExampleIsNoticed() {
        QFETCH(const QString, markdown);
        QFETCH(const QString, fault);
        VERIFY_CONTAINS(ExampleFolder::faultsOf(ManualPage::parse("page.md", markdown)).join('\n').toStdString(),
                        fault.toStdString());
    }

    void linksLeadSomewhere() {
        QStringList broken;
        for (const ManualPage& page : std::as_const(pages_)) {
            for (const QString& link : page.links()) {
                const QString file = link.section('#', 0, 0);
                const QString anchor = link.section('#', 1);
                const QString target = file.isEmpty() ? page.path : QFileInfo(page.path).path() + '/' + file;
                if (!repository().exists(target) ||
                    (!anchor.isEmpty() && !ManualPage::read(target).anchors().contains(anchor))) {
                    broken << page.path + ": " + link;
                }
            }
        }
        QCOMPARE(reported(broken), 0);
    }

    void theReadmeLinksToEveryPage() {
        const QStringList links = pages_.front().links();
        QStringList missing;
        for (const ManualPage& page : pages_.mid(1)) {
            if (!links.contains(page.path)) {
                missing << page.path;
            }
        }
        QCOMPARE(reported(missing), 0);
    }

    void everyCommandIsListedAndEveryOptionNamedBesideIt() {
        const QString listed = ManualPage::read("docs/commands.md").code();
        QStringList missing;
        for (const auto& [command, options] : options_.asKeyValueRange()) {
            if (!names(listed, command)) {
                missing << command;
            }
            for (const QString& option : std::as_const(options)) {
                if (!onePageNames(command, option)) {
                    missing << command + ' ' + option;
                }
            }
        }
        QCOMPARE(reported(missing), 0);
    }

    void aCommandInTheProseHasOnlyItsOwnOptions() {
        QStringList unknown;
        for (const ManualPage& page : std::as_const(pages_)) {
            for (const QString& span : page.codeSpans()) {
                const QString command = captures(span, "\\A(?:steelyard )?(\\w+) ").value(0);
                for (const QString& option : captures(span.section(" -- ", 0, 0), "(--\\w[\\w-]*)")) {
                    if (options_.contains(command) && option != "--help" && !options_[command].contains(option)) {
                        unknown << page.path + ": " + command + ' ' + option;
                    }
                }
            }
        }
        QCOMPARE(reported(unknown), 0);
    }

    void everyLuaFunctionIsNamed() {
        // Lua cannot list the members of an object, so the names come from where they are bound.
        QString bindings = sourceText("core/gomoku/script_game.cpp");
        for (const QString& name : QDir(repository().filePath("core/script")).entryList({"*.cpp"})) {
            bindings += name.endsWith("_library.cpp") ? "" : sourceText("core/script/" + name);
        }
        const QStringList bound = captures(bindings, "(?:define\\w*\\((?:lua, )?|\\{|, (?=\"on_))\"([a-z]\\w*)\"[,}]");
        for (const char* known : {"near", "variant", "new_roller", "subscribe", "playable", "deal", "on_kill"}) {
            QVERIFY2(bound.contains(known), known);
        }
        const QString listed =
            ManualPage::read("docs/scripts.md").code() + '\n' + ManualPage::read("docs/characters.md").code();
        QStringList missing = bound;
        missing.removeIf([&](const QString& name) { return names(listed, name); });
        QCOMPARE(reported(missing), 0);
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
