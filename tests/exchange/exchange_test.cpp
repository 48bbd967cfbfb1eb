#include "core/analysis/exchange/export.h"
#include "core/analysis/exchange/import.h"
#include "core/analysis/exchange/suggestions.h"
#include "core/document/files.h"
#include "core/equipment/codes.h"
#include "core/pack/draft.h"
#include "tests/test_support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

using namespace steelyard;
using namespace steelyard::exchange;
using namespace steelyard::testing;

class ExchangeTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view smallPack = "pack: {name: Small}\n"
                                                  "slots: {hand: {}, head: {}}\n"
                                                  "affix_types: {prefix: {}}\n"
                                                  "affixes:\n"
                                                  "  sharp:\n"
                                                  "    type: prefix\n"
                                                  "    weight: 10  # tuned\n"
                                                  "    slots: [hand]\n"
                                                  "    tiers: {low: {}}\n";

    static ImportPlan planOf(const PackPtr& pack, std::string_view section, std::string_view bytes,
                             const ImportChoices& choices = {}) {
        return planImport(pack, section, readSheet("s.csv", bytes, idHeadingOf(choices.columns)), choices);
    }

    /// The small pack's text after the import, or the problems as "line:column: cause".
    static std::string imported(std::string_view bytes, const ImportChoices& choices = {}) {
        const ImportPlan plan = planOf(packOf(smallPack), "affixes", bytes, choices);
        std::string text = plan.pack ? plan.pack->sources().files.front().document->text() : "";
        for (const SheetProblem& problem : plan.problems) {
            text += std::to_string(problem.line) + ':' + std::to_string(problem.column) + ": " + problem.message.str();
            text += '\n';
        }
        return text;
    }

    static std::string withWeight(std::string_view weight) {
        return std::string(smallPack).replace(smallPack.find("10"), 2, weight);
    }

    static std::string sheetOf(const Pack& pack, std::string_view section, char separator = ',') {
        return delimitedText(sectionGrid(*pack.root().child(section)), separator);
    }

    static QJsonValue jsonOf(const std::string& text) { return QJsonDocument::fromJson(text.c_str()).object(); }

private Q_SLOTS:
    void readsEveryWayOfSavingAlike() {
        const std::string header = "id,weight,Slots,TYPE,tiers.LOW.Level\n";
        for (const std::string& bytes : std::vector<std::string>{
                 "id,weight\nsharp,12.5", "id;weight\r\nsharp;12,5\r\n", "weight\tid\r12,5\tsharp\r",
                 "sep=;\nWeights, as of May\n;\n ID ; Weight \n\n SHARP\u00A0; \"12,5\" ;;\n",
                 "\"id\",\"weight\"\n\"sharp\",12.5\n", header + header + "sharp,12.5,HAND,Prefix,1\n",
                 encodeText("id,weight\nsharp,12.5\n", Encoding::Utf8WithMark),
                 encodeText("id\tweight\r\nsharp\t12.5\r\n", Encoding::Utf16Little)}) {
            QCOMPARE(imported(bytes), withWeight("12.5"));
        }
    }

    void findsTheTableAmongWhatSurroundsIt() {
        for (const char* bytes :
             {"sep=|\r\nid|weight\r\nsharp|12,5\r\n", "Weights, id, and more;\nid;weight\nsharp;12,5\n",
              "\"Weights\nid\nfinal\",\nid,weight\nsharp,12.5\n", "id,weight,\nsharp,12.5\nID,Weight\n",
              "\uFEFFid,weight\n\uFEFFid,weight\nsharp\u2009,\u200B12.5\r\n\x1A", "id,weight\n=\"sharp\",12.5\n"}) {
            QCOMPARE(imported(bytes), withWeight("12.5"));
        }
        QCOMPARE(imported("id,\"Drop\nweight\"\nsharp,12.5\n", {.columns = {{"drop weight", "weight"}}}),
                 withWeight("12.5"));
    }

    void takesNoDebrisOfASpreadsheetForAValue() {
        for (const auto& [bytes, problem] : std::vector<std::pair<std::string, std::string>>{
                 {"id,name\nsharp,#NAME?\n", "2:2: this cell's formula gives #NAME?"},
                 {"id,type\n#REF!,prefix\n", "2:1: this cell's formula gives #REF!"},
                 {"id,name\nsharp,A\n\nnotes,id\nB,sharp\n", "4:1: this row is the header of a second table"},
                 {"id\ttiers.low.level\nsharp\t2.000\n", "2:2: '2.000' is ambiguous"},
                 {"id;tiers.low.level\nsharp;2,000\n", "2:2: '2,000' is ambiguous"},
                 {"id;tiers.low\nsharp;weight: 1,5\n", "2:2: inside braces a comma ends the value '1'"}}) {
            VERIFY_CONTAINS(imported(bytes), problem);
        }
        const PackPtr pack = packOf("slots: {id: {name: notes, notes: '#N/A'}}\n");
        QCOMPARE(planOf(pack, "slots", sheetOf(*pack, "slots")).pack, pack);
        QCOMPARE(planOf(packOf(smallPack), "affixes", "id,weight\nsharp,\"12,5\"\n").problems.at(0).remedy,
                 Remedy::Decimal);
    }

    void writesAPercentageAlikeFromEveryLanguage() {
        const PackPtr pack = packOf("gomoku_players: {p: {nodes: 1, mistakes: 5%}}\n");
        VERIFY_CONTAINS(planOf(pack, "gomoku_players", "id;mistakes\np;7,5\u00A0%\n")
                            .pack->sources()
                            .files.front()
                            .document->text(),
                        "mistakes: 7.5%}");
    }

    void keepsEveryDigitOfALongNumberInJson() {
        const QJsonValue json = jsonOf(packJson(*packOf("x-key: 12345678901234567890123\n"), nullptr));
        QCOMPARE(json["x-key"].toString(), "12345678901234567890123");
    }

    void leavesAloneWhatSaysTheSame() {
        QCOMPARE(imported("id,weight,name\nsharp,1e1,\n"), std::string(smallPack));
        QCOMPARE(imported("id,x-new\nsharp,TRUE\n"), imported("id,x-new\nsharp,true\n"));
        const PackPtr pack =
            packOf("gomoku_rules: {a: {exact: yes}}\ngomoku_players: {p: {nodes: 1_000, mistakes: 5%}}\n");
        QCOMPARE(planOf(pack, "gomoku_rules", "id;exact;renju\na;WAHR;FALSE\n").pack, pack);
        QCOMPARE(planOf(pack, "gomoku_players", "id;nodes;mistakes\np;1000;0,05\n").pack, pack);
    }

    void refusesWithTheRowAndTheCause() {
        for (const auto& [bytes, problem] : std::vector<std::pair<std::string, std::string>>{
                 {"id,notes,weight\nsharp,\"two\nlines\",1\nheavy,,lots\n", "4:3: 'lots' is not a number"},
                 {"id,weight\nsharp,1\n\nSharp,2\n", "4:1: 'Sharp' is given twice: at s.csv:2 and at s.csv:4"},
                 {"id,weight\nsharp,12,5\n", "2:3: '5' is in a column that has no heading; a decimal comma"},
                 {"id,weight\nsharp,\"12,5\"\n", "2:2: '12,5' has a comma"},
                 {"id,weight,name,notes\nsharp,12,5,,\n", "2:2: this row has more cells than the header"},
                 {"id;weight\nsharp;1.250\n", "2:2: '1.250' is ambiguous"},
                 {"id\tweight\nsharp\t1,250\n", "2:2: '1,250' is ambiguous"},
                 {"id,wieght\nsharp,1\n", "did you mean 'weight'?"},
                 {"id,weight,Weight\nsharp,1,2\n", "1:3: columns 2 and 3 both give 'weight'"},
                 {"id,tiers,tiers.low.level\nsharp,{a: {}},2\n", "2:3: columns 2 and 3 both give"},
                 {"id,weight\n,1\n", "2:1: this row has no ID"},
                 {"id,weight\nvery sharp,1\n", "2:1: 'very sharp' cannot be an ID"},
                 {"id,slots\nsharp,\"hand, foot\"\n", "2:2: there is no 'foot' in slots"},
                 {"id,weight\nsharp,2\nheavy,1\n", "3:1: 'type' is missing"},
                 {"id,notes\nsharp,\"open\nheavy,x\n", "2:2: this cell opens a quotation mark"},
                 {"id,name\nsharp,Sch\xE4rfe\n", "2:1: the encoding is not UTF-8"},
                 {"Title\nname,weight\nsharp,1\n", "2:1: no row has an 'id' cell"},
                 {"PK\3\4", "this workbook is damaged"},
                 {"\xD0\xCF\x11\xE0", "this is an XLS workbook"},
                 {"\n\n", "the sheet is empty"}}) {
            VERIFY_CONTAINS(imported(bytes), problem);
            QVERIFY(!planOf(packOf(smallPack), "affixes", bytes).pack);
        }
    }

    void settlesADoubtfulMarkByTheOtherNumbers() {
        QCOMPARE(imported("id;weight\nsharp;1,250\n"), withWeight("1.250"));
        QCOMPARE(imported("id;weight\nsharp;1.250\n", {.decimalMark = DecimalMark::Point}), withWeight("1.250"));
        VERIFY_CONTAINS(imported("id\tweight\ttiers.low.weight\nsharp\t1,250\t0,5\n"), "weight: 1.250 ");
        VERIFY_CONTAINS(imported("id\tweight\ttiers.low.weight\nsharp\t1.250\t0,5\n"), "ambiguous");
    }

    void takesThousandsOnlyWhereTheyAreSure() {
        for (const char* cell : {"1,234.5", "1.234,5", "1 234,5", "1\u202F234.5", "1'234.5", "１２３４．５"}) {
            QCOMPARE(imported(std::string("id;weight\nsharp;") + cell), withWeight("1234.5"));
        }
        QCOMPARE(imported("id,weight\nsharp,\"1,234,567\""), withWeight("1234567"));
        VERIFY_CONTAINS(imported("id,weight\nsharp,\"25,000\""), "ambiguous");
        QCOMPARE(imported("id,weight\nsharp,\"25,000\"", {.decimalMark = DecimalMark::Point}), withWeight("25000"));
        QCOMPARE(imported("id;weight\nsharp;25.000", {.decimalMark = DecimalMark::Comma}), withWeight("25000"));
        for (const char* cell : {"1,23,456", "1,234,5", "0,123,456", "1 2", "1234,567.8"}) {
            VERIFY_CONTAINS(imported(std::string("id;weight\nsharp;") + cell), "2:2: ");
        }
        VERIFY_CONTAINS(imported("id;x-ids\nsharp;100,200,300"), "100,200,300");
    }

    void makesNoRecordOfTotalsOrAFence() {
        const auto added = [](std::string_view bytes) { return planOf(packOf(""), "resources", bytes).added.size(); };
        QCOMPARE(added("id;start\na;1,5\nb;2\nTotal;3,5\n"), 2U);
        QCOMPARE(added("id,start\na,1\ntotal,3\nb,2\n"), 3U);
        QCOMPARE(added("```csv\nid,start\na,1\n```\n"), 1U);
        VERIFY_CONTAINS(imported("id,weight\nsharp,1\nTotal,7\n"), "3:1: 'Total' may be a row of totals");
    }

    void aBadCellOfANewRecordIsRefusedAtThatCell() {
        for (const char* cell : {"[hand", "[hand], [head]", "[hand]]"}) {
            VERIFY_CONTAINS(imported(std::string("id;type;slots;tiers.a\nnew;prefix;") + cell + ";{}"), "2:3: ");
        }
        VERIFY_CONTAINS(imported("id,type,tiers.a.modifiers.1.stat\nnew,prefix,x"), "2:3: ");
    }

    void theSheetsOfAPackBuildItAnew() {
        const PackPtr pack = Pack::open(STEELYARD_SAMPLE);
        for (const Value* section : pack->root().children) {
            if (section->type->declares && !section->children.empty()) {
                Draft emptied(pack->sources());
                for (const Value* record : section->children) {
                    emptied.remove({section->step, record->step});
                }
                const ImportPlan plan =
                    planOf(Pack::read(emptied.sources()), section->step, sheetOf(*pack, section->step));
                QVERIFY2(plan.pack, section->step.c_str());
                QCOMPARE(packJson(*plan.pack, section->field), packJson(*pack, section->field));
            }
        }
    }

    void bringsAForeignTableIntoAnEmptyPack() {
        const ImportChoices choices{
            .columns = {{"Name", "id"}, {"lvl", "tiers.base.level"}, {"on", "slots"}, {"junk", ""}},
            .others = OtherColumns::Keep,
            .fill = {{"type", "prefix"}},
            .makeIds = true,
            .addMissing = true};
        const ImportPlan plan = planOf(packOf(""), "affixes",
                                       "name\tlvl\ton\tgold value\tjunk\nKing's Own\t3\tBow,Axe\t7\tx\n"
                                       "Fine\t4\tbow\t\t\nFine\t5\t\t\t\nFine 2\t6\t\t\t\n",
                                       choices);
        QVERIFY(plan.pack);
        const Value& root = plan.pack->root();
        QCOMPARE(root.child("affixes")->childSteps(),
                 (std::vector<std::string>{"fine", "fine_2", "fine_3", "kings_own"}));
        QCOMPARE(root.child("slots")->childSteps(), (std::vector<std::string>{"Axe", "Bow"}));
        const Draft draft(plan.pack->sources());
        QCOMPARE(draft.get({"affixes", "kings_own", "name"}), "King's Own");
        QCOMPARE(draft.get({"affixes", "kings_own", "x-gold_value"}), "7");
        QCOMPARE(draft.get({"affixes", "fine_3", "tiers", "base", "level"}), "5");
        VERIFY_CONTAINS(errorOf([] { imported("id,weight\n", {.columns = {{"wait", "weight"}}}); }),
                        "no column 'wait'");
    }

    void suggestsWhatAForeignTableMeans() {
        const PackPtr pack = packOf("");
        const Sheet sheet =
            readSheet("data/item_suffixes.tsv", "Old, unused\nName\tpower\tpower.value1\tminLevel\tminVal\n"
                                                "Tin\ta,b,c,d,e,f\t1\t2\t3\nTin\tx\t1\t2\t3\n");
        const Field& section = likelySection(*pack, sheet);
        QCOMPARE(section.key, "affixes");
        std::string guesses;
        for (const ColumnChoice& guess : likelyColumns(*pack, section, sheet.header)) {
            guesses += guess.heading + '=' + guess.field + ' ';
        }
        QCOMPARE(guesses, "Name=id minLevel=tiers.base.level power=tiers.base.modifiers.0.stat "
                          "power.value1=tiers.base.modifiers.0.min ");
        const ImportPlan plan = planImport(
            pack, "affixes", sheet, {.columns = {{"name", "id"}}, .others = OtherColumns::Skip, .makeIds = true});
        QCOMPARE(plan.renumbered, (std::vector<std::pair<int, std::string>>{{4, "tin_2"}}));
        QCOMPARE(likelyFill(*pack, section, sheet, plan.problems.at(0).field), "suffix");
    }

    void knowsTheSectionOfEachExportedSheet() {
        const PackPtr pack = Pack::open(STEELYARD_SAMPLE);
        for (const Value* section : pack->root().children) {
            if (section->type->declares && !section->children.empty()) {
                QCOMPARE(likelySection(*pack, readSheet("s.csv", sheetOf(*pack, section->step))).key, section->step);
            }
        }
    }

    void addsMissingRecordsFromInsideACell() {
        const ImportPlan plan =
            planOf(packOf(""), "facilities", "id,inputs\nmill,\"wheat: 2, water: 1\"\n", {.addMissing = true});
        QVERIFY(plan.pack);
        QCOMPARE(plan.pack->root().child("resources")->childSteps(), (std::vector<std::string>{"water", "wheat"}));
    }

    void keepsAMapOfHundredsOfKeysInOneColumn() {
        std::string resources = "resources:\n";
        std::string facilities = "facilities:\n";
        for (int number = 0; number < 201; ++number) {
            resources += "  r" + std::to_string(number) + ": {}\n";
            facilities += "  f" + std::to_string(number) + ": {outputs: {r" + std::to_string(number) + ": 2}}\n";
        }
        const PackPtr pack = packOf(resources + facilities);
        QVERIFY(sheetOf(*pack, "facilities").starts_with("id,outputs\nf0,{r0: 2}\n"));
        QCOMPARE(packJson(*planOf(packOf(resources), "facilities", sheetOf(*pack, "facilities")).pack),
                 packJson(*pack));
    }

    void stopsWhenAsked() {
        const std::stop_source stop;
        stop.request_stop();
        const Sheet sheet = readSheet("s.csv", "id,weight\nsharp,2\n");
        QVERIFY_THROWS_EXCEPTION(Cancelled, planImport(packOf(smallPack), "affixes", sheet, {}, stop.get_token()));
    }

    void anyTextSurvivesAnySeparator() {
        const std::array<std::string_view, 14> pieces{"=", "+",  "-",  "@", "'", "\"", ",",
                                                      ";", "\t", "\n", " ", "a", "1",  "火"};
        std::mt19937 random(7);
        for (int round = 0; round < 600; ++round) {
            Grid grid{.rows = {{{"id"}, {"notes"}}, {{"a"}, {}}}};
            for (std::size_t count = random() % 6; count-- > 0;) {
                grid.rows[1][1].text += pieces.at(random() % pieces.size());
            }
            const std::string text(withoutPadding(grid.rows[1][1].text));
            grid.rows[1][1].text = text;
            const Sheet sheet = readSheet("s", delimitedText(grid, std::string_view(",;\t")[round % 3]));
            QVERIFY2(!sheet.fault && sheet.rows.size() == 1, text.c_str());
            QCOMPARE(sheet.rows[0].cell(1), text);
        }
    }

    void aHeaderInCapitalsDoesNotPutThemInNewIds() {
        VERIFY_CONTAINS(imported("ID,TIERS.EPIC.MAX LEVEL\nsharp,5\n"), "epic: {max_level: 5}");
        VERIFY_CONTAINS(imported("id,tiers.T1.maxLevel\nsharp,5\n"), "T1: {max_level: 5}");
    }

    void listsTheChangesBeforeTheyAreMade() {
        const ImportPlan plan = planOf(packOf(smallPack), "affixes", "id,weight,type\nsharp,11,prefix\nnew,,prefix\n");
        QCOMPARE(plan.changes.size(), 2U);
        QCOMPARE(plan.changes[0].path.str() + ' ' + plan.changes[0].before + ' ' + plan.changes[0].after,
                 "affixes.sharp.weight 10 11");
        QCOMPARE(plan.added, (std::vector<Path>{{"affixes", "new"}}));
    }

    void holdsAnAliasToItsOwnCell() {
        const PackPtr pack = packOf("slots:\n  a: &shared {count: 2}\n  b: *shared\n");
        const ImportPlan plan = planOf(pack, "slots", "id,count\na,3\nb,2\n");
        QCOMPARE(sheetOf(*plan.pack, "slots"), "id,count\na,3\nb,2\n");
    }

    void exportThenImportChangesNothing() {
        const PackPtr pack = Pack::open(STEELYARD_SAMPLE);
        for (const Value* section : pack->root().children) {
            for (const char separator : section->type->declares ? std::string(",\t") : "") {
                const ImportPlan plan = planOf(pack, section->step, sheetOf(*pack, section->step, separator));
                QVERIFY2(plan.pack == pack, section->step.c_str());
            }
        }
    }

    void aSheetCarriesAllThatItsRecordsSay() {
        const std::string rest = "slots: {hand: {}}\nstats: {life: {}}\naffix_types: {k: {}}\n";
        const PackPtr pack = packOf(rest + R"(affixes:
  "-a": {type: k, name: "=1+1", notes: "'@x, \"y\"\nz", x-art: {size: [1, 2]}, x-raw: "[a]", tiers: {p: {}, q: {}}}
  火: {type: k, weight: [axe: 0, any: 5], slots: hand, tiers: {q: {level: 2}, p: {modifiers: {stat: life, value: -3}}}}
)");
        const std::string sheet = sheetOf(*pack, "affixes");
        VERIFY_CONTAINS(sheet, "\n'-a,'=1+1,\"''@x, ");
        const ImportPlan plan = planOf(packOf(rest), "affixes", sheet);
        QVERIFY(plan.pack);
        QCOMPARE(packJson(*plan.pack), packJson(*pack));
    }

    void resolvesThePackForTheGame() {
        const QJsonValue json = jsonOf(packJson(*packOf(R"(
x-build: {number: 7, tag: 007}
classes: {mage: {bit: 3}, monk: {bit: 0}}
slots: {hand: {}}
resources: {gold: {}}
bases: {axe: {slot: HAND, level: 9, classes: [mage, monk], x-icon: a.png}}
affix_types: {k: {tier_weights: {low: 70, high: 5}}}
affixes: {sharp: {type: k, tiers: {low: {}, high: {}}}}
upgrades: {t: {max_level: 2, success: 50%, cost: {gold: 10 * (level + 1) + fails}, pity: 2, bonus: 5 * level}}
)")));
        const QJsonValue axe = json["bases"]["axe"];
        QCOMPARE(axe["slot"].toString() + axe["x-icon"].toString(), "handa.png");
        QCOMPARE(axe["class_mask"].toInt(), 9);
        QCOMPARE(axe["drop_level"].toInt() + axe["weight"].toInt(), 10);
        QCOMPARE(axe["code"].toInteger(), equipment::defaultCode({"bases", "axe"}));
        QCOMPARE(json["affixes"]["sharp"]["tiers"]["high"]["weight"].toInt(), 5);
        QCOMPARE(json["affixes"]["sharp"]["tiers"]["high"]["rank"].toInt(), 1);
        QCOMPARE(json["x-build"]["number"].toInt(), 7);
        QCOMPARE(json["x-build"]["tag"].toString(), "007");
        const QJsonValue levels = json["upgrades"]["t"]["by_level"];
        QCOMPARE(levels[1]["success"].toDouble(), 0.5);
        QCOMPARE(levels[1]["cost"]["gold"].toInt(), 20);
        QCOMPARE(levels[1]["retries"][0]["cost"]["gold"].toInt(), 21);
        QCOMPARE(levels[2]["bonus"].toInt(), 10);
    }

    void theHeaderCompilesWhateverTheIds() {
        const PackPtr pack = packOf(R"(
classes: {class: {bit: 63}, "NULL": {bit: 1}}
slots: {a-b: {}, a_b: {}, 2h: {}, 火: {}, u706b: {}, 🔥: {}, "+": {}, "-": {}, 'q"\': {}, "??!": {}, all: {}, __x: {}}
bases: {int: {slot: 火, classes: class}}
)");
        QCOMPARE(linesOf(pack->errors()), "");
        const QTemporaryDir folder;
        for (const char* space : {"a:b", "a::", "a::1", "::a"}) {
            VERIFY_CONTAINS(
                errorOf([&] { exportPack(*pack, folder.filePath("ids.h").toStdString(), {.space = space}); }),
                "namespace");
        }
        exportPack(*pack, folder.filePath("ids.h").toStdString(), {.space = "game::ids"});
        writeFile(folder.filePath("use.cpp").toStdString(), R"(#include "ids.h"
using namespace game::ids;
static_assert(BaseClassMasks::kInt == 1ULL << 63 && ClassMasks::kNull == 2);
static_assert(Slots::all.size() == 12 && Slots::k2h == "2h" && Slots::kU706B == "\xE7\x81\xAB");
)");
        QCOMPARE(QProcess::execute(STEELYARD_COMPILER, {"-std=c++17", "-Wall", "-Wpedantic", "-Werror", "-fsyntax-only",
                                                        folder.filePath("use.cpp")}),
                 0);
    }

    void writesTheFormThatTheEndingNames() {
        const QTemporaryDir folder;
        const auto write = [&](const char* name, const std::string& section = {}) {
            exportPack(*packOf(smallPack), folder.filePath(name).toStdString(), {.section = section});
            return readFile(folder.filePath(name).toStdString());
        };
        QCOMPARE(write("a.TSV", "affixes"), "id\ttype\tweight\tslots\ttiers.low\nsharp\tprefix\t10\thand\t{}\n");
        VERIFY_CONTAINS(write("a.xlsx"), "xl/worksheets/sheet3.xml");
        VERIFY_CONTAINS(errorOf([&] { write("a.csv"); }), "holds one section");
        VERIFY_CONTAINS(errorOf([&] { write("a.csv", "afixes"); }), "did you mean 'affixes'?");
        VERIFY_CONTAINS(errorOf([&] { write("a.ods"); }), "none of them");
    }

    void theSchemaHasEveryFieldWithItsHelpAndBounds() {
        const QJsonValue sections = jsonOf(jsonSchema())["properties"];
        QCOMPARE(sections.toObject().size(), std::ssize(packSchema().fields));
        const QJsonValue record = sections["classes"]["additionalProperties"];
        QCOMPARE(record["additionalProperties"], QJsonValue(false));
        QCOMPARE(record["then"]["required"].toArray(), QJsonArray{"bit"});
        QCOMPARE(record["properties"]["bit"]["maximum"].toInt(), 63);
        QVERIFY(record["properties"]["bit"]["description"].toString().contains("class masks"));
    }
};

QTEST_GUILESS_MAIN(ExchangeTest)
#include "exchange_test.moc"
