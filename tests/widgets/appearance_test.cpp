#include "tests/widgets/shell_support.h"
#include "widgets/charts/chart_colors.h"
#include "widgets/charts/chart_export.h"
#include "widgets/charts/chart_widget.h"
#include "widgets/shell/language.h"
#include "widgets/shell/problems_list.h"
#include "widgets/text.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QDir>
#include <QMenuBar>
#include <QTranslator>
#include <QVector3D>

using namespace steelyard;
using namespace steelyard::testing;
using namespace steelyard::widgets;

namespace {

constexpr std::string_view anvil = R"(resources:
  coal: {start: 1}
upgrades:
  first: {max_level: 5, success: 0.5}
  second: {max_level: 3, success: 0.25}
)";

using ColorMatrix = std::array<QVector3D, 3>;

QVector3D through(const ColorMatrix& rows, QVector3D light) {
    return {QVector3D::dotProduct(rows[0], light), QVector3D::dotProduct(rows[1], light),
            QVector3D::dotProduct(rows[2], light)};
}

QVector3D linearLight(const QColor& color) {
    const auto linear = [](float c) { return c <= 0.04045F ? c / 12.92F : std::pow((c + 0.055F) / 1.055F, 2.4F); };
    return {linear(color.redF()), linear(color.greenF()), linear(color.blueF())};
}

constexpr ColorMatrix toXyz{{{0.4339F, 0.3762F, 0.1899F}, {0.2126F, 0.7152F, 0.0722F}, {0.0177F, 0.1095F, 0.8728F}}};

/// As WCAG defines it.
double contrastOf(const QColor& a, const QColor& b) {
    const double ratio = (through(toXyz, linearLight(a)).y() + 0.05) / (through(toXyz, linearLight(b)).y() + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// In CIELAB, where a distance of about 2 can just be seen.
QVector3D asSeen(const QColor& color, const ColorMatrix& eye) {
    QVector3D light = through(eye, linearLight(color));
    for (int part = 0; part < 3; ++part) {
        light[part] = std::clamp(light[part], 0.0F, 1.0F);
    }
    const auto bend = [](float t) { return t > 0.008856F ? std::cbrt(t) : 7.787F * t + 16.0F / 116; };
    const QVector3D xyz = through(toXyz, light);
    return {116 * bend(xyz.y()) - 16, 500 * (bend(xyz.x()) - bend(xyz.y())), 200 * (bend(xyz.y()) - bend(xyz.z()))};
}

/// Full colour vision, then protanopia, deuteranopia and tritanopia in the model of Machado, Oliveira and Fernandes.
constexpr std::array<ColorMatrix, 4> eyes{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.1523F, 1.0526F, -0.2049F}, {0.1145F, 0.7863F, 0.0992F}, {-0.0039F, -0.0481F, 1.0520F}}},
    {{{0.3673F, 0.8606F, -0.2280F}, {0.2801F, 0.6725F, 0.0474F}, {-0.0118F, 0.0429F, 0.9689F}}},
    {{{1.2555F, -0.0767F, -0.1788F}, {-0.0784F, 0.9308F, 0.1476F}, {0.0047F, 0.6914F, 0.3039F}}},
}};

int lightnessOf(QWidget& widget) {
    return widget.grab()
        .toImage()
        .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .pixelColor(0, 0)
        .lightness();
}

QColor strongestInk(const QImage& image) {
    QColor ink(Qt::transparent);
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QColor color = image.pixelColor(pixel % image.width(), pixel / image.width());
        ink = color.alpha() > ink.alpha() ? color : ink;
    }
    return ink;
}

void addThemeRows() {
    QTest::addColumn<Theme>("theme");
    QTest::newRow("light") << Theme::Light;
    QTest::newRow("dark") << Theme::Dark;
}

} // namespace

class AppearanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        qDeleteAll(qApp->findChildren<QTranslator*>());
    }

    void theThemeChangesLiveAndIsRemembered() {
        Editor editor(anvil);
        editor.open("table/resources");
        QWidget& table = editor.find<QAbstractItemView>("records");
        editor.open("curves");
        QTRY_VERIFY(!editor.find<ChartWidget>("success").chart().series.empty());
        const Chart chart = editor.find<ChartWidget>("success").chart();
        const QByteArray exported = chartPicture(chart, PictureFormat::Png);
        QVERIFY(lightnessOf(editor.window()) > 200);

        runCommand(editor, "theme dark");
        QTRY_VERIFY(lightnessOf(editor.find<ChartWidget>("success")) < 70);
        QVERIFY(lightnessOf(editor.window()) < 70);
        QVERIFY(lightnessOf(table) < 70);
        QCOMPARE(chosenTheme(), Theme::Dark);
        QCOMPARE(chartPicture(chart, PictureFormat::Png), exported);

        runCommand(editor, "theme system");
        QTRY_VERIFY(lightnessOf(editor.window()) > 200);
    }

    void aChartOfTooManyLinesSaysHowManyItDraws() {
        Chart chart{.id = "stocks", .title = "Stocks"};
        for (int line = 0; line < 300; ++line) {
            chart.series.push_back({.name = std::to_string(line), .x = {0, 1}, .y = {0, 1}});
        }
        QVERIFY(chartPicture(chart, PictureFormat::Svg).contains("Stocks (first 250 of 300)"));
    }

    void textAndIconsStandOut_data() { addThemeRows(); }
    void textAndIconsStandOut() {
        QFETCH(const Theme, theme);
        const Editor editor("");
        const QIcon madeBefore = icon("save");
        chooseTheme(theme);
        const QPalette palette;
        QList<QColor> inks{palette.color(QPalette::Text), errorColor()};
        for (int part = 0; part <= static_cast<int>(Syntax::Function); ++part) {
            inks << syntaxColor(static_cast<Syntax>(part));
        }
        for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::Window}) {
            for (const QColor& ink : inks) {
                QVERIFY2(contrastOf(ink, palette.color(role)) >= 4.5, qPrintable(ink.name()));
            }
        }
        for (const QFileInfo& file : QDir(":/icons").entryInfoList()) {
            const QColor ink = strongestInk(icon(file.baseName()).pixmap(40).toImage());
            QVERIFY2(ink.alpha() == 255 && contrastOf(ink, palette.color(QPalette::Window)) >= 4,
                     qPrintable(file.fileName()));
        }
        QCOMPARE(madeBefore.pixmap(20).toImage(), icon("save").pixmap(20).toImage());
    }

    void iconsAreDrawnAtTheScreensScale() {
        QCOMPARE(icon("save").pixmap({18, 18}, 2).size(), QSize(36, 36));
        QCOMPARE(swatchIcon(Qt::red).pixmap({40, 40}, 1.5).size(), QSize(60, 60));
    }

    void colourBlindPeopleCanTellSeriesApart_data() { addThemeRows(); }
    void colourBlindPeopleCanTellSeriesApart() {
        QFETCH(const Theme, theme);
        const Editor editor("");
        chooseTheme(theme);
        const QList<QColor> heat = heatColors({}).values();
        for (const ColorMatrix& eye : eyes) {
            for (std::size_t one = 0; one < paletteSize; ++one) {
                QVERIFY(contrastOf(paletteColor(one), QPalette().color(QPalette::Base)) >= 3);
                for (std::size_t other = 0; other < one; ++other) {
                    QVERIFY(asSeen(paletteColor(one), eye).distanceToPoint(asSeen(paletteColor(other), eye)) > 20);
                }
            }
            for (qsizetype step = 1; step < heat.size(); ++step) {
                const float rise = asSeen(heat[step], eye).x() - asSeen(heat[step - 1], eye).x();
                QVERIFY((theme == Theme::Dark ? rise : -rise) > 12);
            }
        }
    }

    void theSystemsLanguageIsTakenIfSpoken() {
        QCOMPARE(languageFor({"zh-CN"}), "zh_CN");
        QCOMPARE(languageFor({"de-DE", "zh-Hans-SG", "en-US"}), "zh_CN");
        QCOMPARE(languageFor({"en-GB", "zh-CN"}), "en");
        QCOMPARE(languageFor({"zh-TW"}), "en");
        QCOMPARE(languageFor({"C"}), "en");
    }

    void aChangeOfLanguageLosesNothing() {
        Editor editor(anvil);
        editor.open("analysis/upgrade");
        QTest::keyClicks(&editor.find<QLineEdit>("to"), "3");
        editor.open("curves");
        editor.find<RecordPicker>().choose("second");
        editor.session().setValue({"resources", "coal", "max"}, "5");
        runCommand(editor, "简体中文");
        QCOMPARE(editor.page().windowTitle(), "强化曲线");
        QCOMPARE(editor.window().menuBar()->actions().front()->text(), "文件(&F)");
        QCOMPARE(editor.find<RecordPicker>().chosenId(), "second");
        QCOMPARE(chosenLanguage(), "zh_CN");
        editor.open("analysis/upgrade");
        QCOMPARE(editor.find<QLineEdit>("to").text(), "3");

        editor.open("table/resources");
        auto& table = editor.find<QAbstractItemView>("records");
        Editor::click(table, "resources.coal", 2);
        Editor::type("7");
        editor.window().speak("en");
        settle(editor);
        QVERIFY(!editor.session().signalsBlocked());
        QCOMPARE(editor.page().windowTitle(), "Resources");
        QCOMPARE(editor.session().undoStack().count(), 2);
        QCOMPARE(editor.saveAndDiff(), "-  coal: {start: 1}\n+  coal: {start: 7, max: 5}\n");
    }

    void problemsAnswersHeadingsAndQtSpeakChinese() {
        Editor editor(anvil);
        editor.window().speak("zh_CN");
        settle(editor);
        editor.open("analysis/upgrade");
        QTRY_VERIFY(editor.find<QLabel>("findings").text().contains("次"));
        QCOMPARE(heading("max_level"), "最高等级");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().left(2), "取消");
        editor.session().setValue({"resources", "coal", "start"}, "lots");
        const QString problem = editor.window().findChild<ProblemsList*>()->topLevelItem(0)->text(0);
        QVERIFY2(problem.contains("lots") && problem.contains("数") && problem.endsWith("。"), qPrintable(problem));
    }
};

QTEST_MAIN(AppearanceTest)
#include "appearance_test.moc"
