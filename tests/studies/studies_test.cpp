#include "core/analysis/studies/report.h"
#include "core/analysis/templates.h"
#include "core/document/files.h"
#include "tests/studies/small_pack.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace steelyard;
using namespace steelyard::testing;

class StudiesTest : public QObject {
    Q_OBJECT

    static PackPtr packWithStudy(const std::string& fields) {
        return smallPackWith("studies:\n  s: {" + fields + "}\n");
    }
    static StudyOutcome outcomeOf(const std::string& fields, const StudyRequest& request = {}) {
        return runStudies(*packWithStudy(fields), request).front();
    }

private Q_SLOTS:
    void judgesEachKindOfBound() {
        const std::vector<std::pair<std::string, Mark>> cases{
            {"odds, with: {base: axe}, expect: {affix.sharp: {min: 25%, max: 25%}}", Mark::Passed},
            {"odds, with: {base: axe}, expect: {affix.sharp: {min: 26%}}", Mark::Failed},
            {"odds, with: {base: axe}, expect: {AFFIX.*: {max: 50%}}", Mark::Failed},
            {"odds, with: {base: axe}, expect: {affix.sharp: {equals: 0.28, within: 5%}}", Mark::Passed},
            {"odds, with: {base: axe}, expect: {nothing.*: {min: 0}}", Mark::Failed},
            {"odds, with: {base: axe}", Mark::None},
            {"upgrade, expect: {cost.gold.mean: {equals: 41, within: 5%}}", Mark::Passed},
            {"upgrade, expect: {cost.gold.mean: {equals: 41, within: 0.5}}", Mark::Failed},
            {"upgrade, expect: {cost.gold.mean: {change: 5%}}", Mark::None},
            {"upgrade, with: {to: 9}", Mark::Failed},
            {"judge, expect: {outcome: {equals: Open}, foul: {equals: null}}", Mark::Passed},
            {"judge, expect: {outcome: {equals: black}}", Mark::Failed},
            {"judge, expect: {foul: {max: 1}}", Mark::Failed}};
        for (const auto& [fields, mark] : cases) {
            QVERIFY2(outcomeOf("run: " + fields).mark() == mark, fields.c_str());
        }
    }

    void warnsWhenAnIntervalStraddlesTheBound() {
        const double seen = outcomeOf("run: roll, with: {base: axe, count: 100}").result.number("affix.sharp");
        const std::string study = "run: roll, with: {base: axe, count: 100}, expect: {affix.sharp: {max: ";
        QCOMPARE(outcomeOf(study + std::to_string(seen + 0.01) + "}}").mark(), Mark::Warning);
        QCOMPARE(outcomeOf(study + std::to_string(seen - 0.01) + "}}").mark(), Mark::Failed);
        QCOMPARE(outcomeOf(study + "0.9}}").mark(), Mark::Passed);
    }

    void wildcardsMatchAnyText() {
        QVERIFY(matchesWildcard("resource.*.min", "resource.Food.min"));
        QVERIFY(matchesWildcard("*", ""));
        QVERIFY(matchesWildcard("a*b*b", "abb"));
        QVERIFY(!matchesWildcard("a*b*b", "ab"));
        QVERIFY(!matchesWildcard("resource.*.min", "resource.food.min.p5"));
        QVERIFY(!matchesWildcard("long*", "lo"));
    }

    void repeatsForEveryCombination() {
        const auto outcomes = runStudies(*packWithStudy("run: odds, for_each: {base: all, level: [1, 9]}"), {});
        QCOMPARE(outcomes.size(), 4U);
        QCOMPARE(outcomes[1].key(), "s (base=axe, level=9)");
        QCOMPARE(outcomes[1].result.number("affix.sharp"), 0.25);
        QCOMPARE(outcomes[2].result.number("affix.sharp"), 0.5);
    }

    void aFailureSaysWhereAndHowToSeeItAgain() {
        const PackPtr pack =
            smallPackWith("variants: {v: {set: {upgrades.t.params.price: 20, upgrades.t.params.rate: 1}}}\n"
                          "studies:\n"
                          "  s:\n"
                          "    {run: upgrade, variant: v, set: {upgrades.t.params.price: 7},\n"
                          "     expect: {cost.gold.mean: {max: 10}}}\n");
        const std::string text = outcomeProblemsText(runStudies(*pack, {}).front(), *pack, {"my pack"});
        VERIFY_CONTAINS(text, "p.yaml:24:15: error: study s: cost.gold.mean is 14, but should be at most 10.");
        VERIFY_CONTAINS(text, "steelyard upgrade 'my pack' --set upgrades.t.params.price=20 "
                              "--set upgrades.t.params.rate=1 --set upgrades.t.params.price=7");
    }

    void boundsTheChangeFromAnotherRevision() {
        const std::string study = "run: upgrade, expect: {cost.gold.mean: {change: 5%}}";
        for (const auto& [price, mark] : {std::pair("9.6", Mark::Passed), std::pair("9.5", Mark::Failed)}) {
            const PackPtr old = withAssignments(*smallPackWith(), {{"upgrades.t.params.price", price}});
            QCOMPARE(outcomeOf(study, {.purpose = StudyRequest::Purpose::Check, .against = old}).mark(), mark);
        }
        QCOMPARE(outcomeOf(study, {.against = packOf("")}).mark(), Mark::Warning);
    }

    void filtersByIdOrByPartOfAName() {
        const PackPtr pack = smallPackWith("studies: {a: {run: judge}, ab: {run: judge, name: Long game}}\n");
        QCOMPARE(runStudies(*pack, {.only = {"a"}}).size(), 1U);
        QCOMPARE(runStudies(*pack, {.only = {"a*"}}).size(), 2U);
        QCOMPARE(runStudies(*pack, {.only = {"GAME"}}).front().study.id, "ab");
        QVERIFY(runStudies(*pack, {.purpose = StudyRequest::Purpose::Check}).empty());
        VERIFY_CONTAINS(errorOf([&] { runStudies(*pack, {.only = {"zz"}}); }), "no study matches");
    }

    void aScriptFailsAtItsLine() {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        writeFile(folder / "p.yaml", "pack: {}\nstudies: {bad: {script: bad.lua}, good: {script: good.lua}}\n");
        writeFile(folder / "bad.lua", "print('so far')\nassert(false, 'no')\n");
        writeFile(folder / "good.lua", "assert(true)\n");
        const auto outcomes = runStudies(*Pack::open(folder), {.purpose = StudyRequest::Purpose::Check});
        QCOMPARE(outcomes[0].failure->position.line, 2);
        QCOMPARE(outcomes[0].printed, "so far\n");
        QCOMPARE(outcomes[1].mark(), Mark::Passed);

        const Article report = reportArticle(*Pack::open(folder), outcomes, {}, {});
        const std::string html = articleHtml(report, {[](const Chart&) { return "data:,"; }});
        VERIFY_CONTAINS(html, "bad.lua:2: no");
        QCOMPARE(html.find(folder.filename().string()), std::string::npos);
    }

    void aStopIsNoFailure() {
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, runStudies(*packWithStudy("run: upgrade"), {}, {.stop = stop.get_token()}));
    }

    void aPacksTextStaysText() {
        const PackPtr pack = smallPackWith("studies:\n  <i>&\": {run: upgrade, name: \"<script>|*x*\\x01\", notes: <b>,"
                                           " expect: {attempts.mean: {max: 1}}}\n");
        const auto outcomes = runStudies(*pack, {});
        QXmlStreamReader xml(QByteArray::fromStdString(junitXml(outcomes, *pack, {})));
        QStringList seen;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                seen << xml.name().toString() + ':' + xml.attributes().value("name").toString();
            }
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(seen.join(' '), "testsuites: testsuite:Small testcase:<i>&\" failure:");

        const Article article = reportArticle(*pack, outcomes, {}, "abc123");
        const std::string html = articleHtml(article, {[](const Chart&) { return "data:,"; }});
        VERIFY_CONTAINS(html, "&lt;script&gt;");
        VERIFY_CONTAINS(html, "Revision: abc123. Seed: 1.");
        VERIFY_CONTAINS(html, "<img alt=");
        QVERIFY(html.find("<script") == std::string::npos);
        VERIFY_CONTAINS(articleMarkdown(article), R"(\<script\>\|\*x\*)");
    }

    void theSamplesStudiesHold() {
        const QTemporaryDir folder;
        createPack(folder.path().toStdString(), "sample");
        const PackPtr pack = Pack::open(folder.path().toStdString());
        const auto outcomes = runStudies(*pack, {.purpose = StudyRequest::Purpose::Check});
        QVERIFY(outcomes.size() >= 12);
        for (const StudyOutcome& outcome : outcomes) {
            QCOMPARE(outcomeProblemsText(outcome, *pack, {}), "");
        }
    }
};

QTEST_GUILESS_MAIN(StudiesTest)
#include "studies_test.moc"
