#include "widgets/exchange/import_dialog.h"

#include "core/analysis/exchange/suggestions.h"
#include "widgets/controls.h"
#include "widgets/exchange/column_table.h"
#include "widgets/exchange/section_picker.h"
#include "widgets/session/pack_session.h"
#include "widgets/shell/go_to.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QKeyEvent>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>

namespace steelyard::widgets {

using exchange::DecimalMark;
using exchange::Remedy;

ImportDialog::ImportDialog(QWidget& parent, PackSession& session, std::string section)
    : QDialog(&parent), session_(session), home_(std::move(section)), file_(new QLineEdit),
      tabsLabel_(new QLabel(tr("Sheet"))), tabs_(new QComboBox), section_(sectionPicker()), headerLine_(new QSpinBox),
      columns_(new ColumnTable), addFill_(new QPushButton(tr("Add a &Value for New Records"))),
      makeIds_(new QCheckBox(tr("&Make IDs from names, and number those that repeat"))),
      addMissing_(new QCheckBox(tr("&Add the stats, slots and other records that the sheet refers to"))),
      skipUnnamed_(new QCheckBox(tr("&Skip the rows that have no ID"))), decimals_(new QComboBox), summary_(new Notice),
      remedies_(new QGridLayout), preview_(new ImportPreview), progress_(new QProgressBar) {
    Q_EMIT session.typingWanted();
    setWindowTitle(tr("Import a Sheet"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* panes = new QSplitter;
    panes->setChildrenCollapsible(false);
    panes->addWidget(makeMappingPane());
    panes->addWidget(makePreviewPane());
    panes->setSizes({1000, 1000});

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    import_ = buttons->button(QDialogButtonBox::Ok);
    import_->setText(tr("&Import"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    progress_->setRange(0, 0);
    progress_->setAccessibleName(tr("Working out the changes"));
    progress_->setMaximumWidth(fontMetrics().averageCharWidth() * 24);
    auto* foot = new QHBoxLayout;
    foot->addWidget(
        plainLabel(tr("An empty cell changes nothing, and no record is removed. Undo takes it all back."), true), 1);
    foot->addWidget(progress_);
    foot->addWidget(buttons);

    auto* page = new QVBoxLayout(this);
    page->addLayout(makeSourceRow());
    page->addWidget(panes, 1);
    page->addLayout(foot);
    resize(QSize(fontMetrics().averageCharWidth() * 220, fontMetrics().height() * 48)
               .boundedTo(screen()->availableSize() * 0.92));

    connect(columns_, &ColumnTable::setupChanged, this, &ImportDialog::plan);
    connect(&session, &PackSession::changed, this, &ImportDialog::plan);
    chooseFile({});
    file_->setFocus();
}

ImportDialog::~ImportDialog() {
    // QDialog hides the window after these members are gone, and that finishes the editing.
    file_->disconnect(this);
}

QLayout* ImportDialog::makeSourceRow() {
    auto* row = new QHBoxLayout;
    file_->setObjectName("file");
    file_->setPlaceholderText(tr("A CSV, TSV or XLSX file"));
    addLabelled(*row, tr("File"), file_);
    connect(file_, &QLineEdit::editingFinished, this, [this] {
        if (const QString typed = QDir::fromNativeSeparators(file_->text().trimmed().remove('"')); typed != path_) {
            chooseFile(typed);
        }
    });
    auto* browse = new QPushButton(tr("&Browse…"));
    // Or they would take Ctrl+Enter while they have the focus.
    browse->setAutoDefault(false);
    addFill_->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString file = QFileDialog::getOpenFileName(
            this, windowTitle(), path_.isEmpty() ? QSettings().value("sheetFolder").toString() : path_,
            tr("Sheets (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)"));
        if (!file.isEmpty()) {
            chooseFile(file);
        }
    });
    row->addWidget(browse);
    row->addSpacing(12);

    tabs_->setObjectName("tabs");
    tabs_->setAccessibleName(tabsLabel_->text());
    tabs_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    row->addWidget(tabsLabel_);
    row->addWidget(tabs_);
    connect(tabs_, &QComboBox::activated, this, [this] {
        const std::string tab = tabs_->currentData().toString().toStdString();
        wanted_ = {tab.empty() || !exchange::sectionOfTab(tab).empty() ? "" : wanted_.section, tab};
        read();
    });

    headerLine_->setObjectName("header");
    headerLine_->setRange(1, 9999);
    headerLine_->setKeyboardTracking(false);
    addLabelled(*row, tr("Header row"), headerLine_);
    connect(headerLine_, &QSpinBox::valueChanged, this, [this](int line) {
        wanted_.headerLine = line;
        read();
    });

    addLabelled(*row, tr("Into"), section_);
    connect(section_, &QComboBox::activated, this, [this] {
        wanted_.section = section_->currentData().toString().toStdString();
        read();
    });
    return row;
}

QWidget* ImportDialog::makeMappingPane() {
    connect(addFill_, &QPushButton::clicked, this, [this] { columns_->addFill({}, {}); });
    decimals_->setObjectName("decimals");
    decimals_->addItem(tr("As the sheet shows"), static_cast<int>(DecimalMark::Unknown));
    decimals_->addItem(tr("Point: 12.5"), static_cast<int>(DecimalMark::Point));
    decimals_->addItem(tr("Comma: 12,5"), static_cast<int>(DecimalMark::Comma));
    const auto takeChoices = [this] {
        columns_->changeSetup([this](ImportSetup& setup) {
            setup.makeIds = makeIds_->isChecked();
            setup.addMissing = addMissing_->isChecked();
            setup.skipUnnamed = skipUnnamed_->isChecked();
            setup.decimalMark = static_cast<DecimalMark>(decimals_->currentData().toInt());
        });
    };
    connect(decimals_, &QComboBox::activated, this, takeChoices);

    auto* row = new QHBoxLayout;
    addLabelled(*row, tr("Decimal mark"), decimals_);
    row->addStretch();
    row->addWidget(addFill_);
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addWidget(columns_, 1);
    for (QCheckBox* box : {makeIds_, addMissing_, skipUnnamed_}) {
        connect(box, &QCheckBox::clicked, this, takeChoices);
        column->addWidget(box);
    }
    column->addLayout(row);
    return pane;
}

QWidget* ImportDialog::makePreviewPane() {
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    // So that the buttons under it keep their place from one click to the next.
    summary_->setMinimumHeight(fontMetrics().lineSpacing() * 2 + 2 * summary_->margin() + 2);
    column->addWidget(summary_);
    column->addLayout(remedies_);
    column->addWidget(preview_, 1);
    return pane;
}

void ImportDialog::chooseFile(const QString& file) {
    path_ = file;
    file_->setText(QDir::toNativeSeparators(file));
    // A section that was chosen before any file is meant for the first one.
    wanted_ = {source_ || wanted_.section.empty() ? home_ : wanted_.section};
    read();
}

void ImportDialog::read() {
    readAt_ = QFileInfo(path_).lastModified();
    if (path_.isEmpty()) {
        task_.cancel();
        showSource(nullptr, {});
        return;
    }
    isReading_ = true;
    start([this, pack = session_.pack(), path = path_, wanted = wanted_](const std::stop_token& /*stop*/) {
        const auto source = std::make_shared<const ImportSource>(ImportSource::open(*pack, path, wanted));
        return [this, source, setup = ImportSetup::of(*pack, *source)] {
            const bool isAlike = source_ && source_->section == source->section &&
                                 source_->sheet.file == source->sheet.file &&
                                 source_->sheet.header.cells == source->sheet.header.cells;
            showSource(source, isAlike ? columns_->setup() : setup);
        };
    });
}

void ImportDialog::showSource(std::shared_ptr<const ImportSource> source, ImportSetup setup) {
    isReading_ = false;
    source_ = std::move(source);
    tabs_->clear();
    if (source_) {
        const std::vector<std::string>& tabs = source_->sheet.tabs;
        if (exchange::sectionsAmong(tabs) > 1) {
            tabs_->addItem(tr("All that are named for sections"), QString(""));
        }
        for (const std::string& tab : tabs) {
            tabs_->addItem(qt(tab), qt(tab));
        }
        const bool isUnread = source_->sheet.tab.empty() && source_->book.empty();
        tabs_->setCurrentIndex(isUnread ? -1 : tabs_->findData(qt(source_->sheet.tab)));
        const QSignalBlocker quiet(headerLine_);
        headerLine_->setValue(source_->sheet.header.line);
    }
    tabs_->setVisible(tabs_->count() > 0);
    tabsLabel_->setVisible(tabs_->count() > 0);
    const bool isOneSheet = source_ && source_->book.empty();
    section_->setPlaceholderText(source_ ? tr("By the sheet's name") : tr("As the file suggests"));
    section_->setCurrentIndex(section_->findData(qt(isOneSheet ? source_->section->key : wanted_.section)));
    headerLine_->setEnabled(isOneSheet);
    addFill_->setEnabled(isOneSheet);
    columns_->parentWidget()->setEnabled(source_ != nullptr);
    columns_->showSheet(session_.pack(), source_, std::move(setup));
}

void ImportDialog::plan() {
    const ImportSetup& setup = columns_->setup();
    makeIds_->setChecked(setup.makeIds);
    addMissing_->setChecked(setup.addMissing);
    skipUnnamed_->setChecked(setup.skipUnnamed);
    decimals_->setCurrentIndex(decimals_->findData(static_cast<int>(setup.decimalMark)));
    if (isReading_) {
        return;
    }
    if (!source_) {
        showOutcome(std::make_shared<ImportOutcome>());
        return;
    }
    // The last outcome holds a whole pack, which is best freed on the other thread.
    start([this, pack = session_.pack(), source = source_, choices = setup.choices(),
           last = std::move(outcome_)](const std::stop_token& stop) {
        return [this, outcome = std::make_shared<ImportOutcome>(ImportOutcome::of(pack, *source, choices, stop))] {
            showOutcome(outcome);
        };
    });
}

void ImportDialog::start(std::function<BackgroundTask::Delivery(const std::stop_token&)> work) {
    import_->setEnabled(false);
    progress_->show();
    task_.start([this, work = std::move(work)](const std::stop_token& stop) -> BackgroundTask::Delivery {
        try {
            return work(stop);
        } catch (const std::exception& error) {
            return [this, why = qt(error.what())] {
                isReading_ = false;
                progress_->hide();
                summary_->say(sentence(why), true);
            };
        }
    });
}

void ImportDialog::showOutcome(std::shared_ptr<ImportOutcome> outcome) {
    progress_->hide();
    summary_->say(summaryOf(*outcome), !outcome->leadingProblems.empty());
    bool wasInFocus = false;
    while (const std::unique_ptr<QLayoutItem> remedy{remedies_->takeAt(0)}) {
        wasInFocus = wasInFocus || remedy->widget()->hasFocus();
        remedy->widget()->hide();
        remedy->widget()->deleteLater();
    }
    for (const exchange::SheetProblem& problem : outcome->leadingProblems) {
        offerRemedies(problem);
    }
    preview_->takeTables(*outcome);
    import_->setEnabled(outcome->after && outcome->after != outcome->before);
    if (wasInFocus) {
        (remedies_->count() > 0 ? remedies_->itemAt(0)->widget() : preview_)->setFocus();
    }
    outcome_ = std::move(outcome);
}

QString ImportDialog::summaryOf(const ImportOutcome& outcome) const {
    if (!source_) {
        return tr("Choose a sheet that has a header row and a row for each record. Nothing changes until you press "
                  "Import.");
    }
    if (!outcome.leadingProblems.empty()) {
        const exchange::SheetProblem& first = outcome.leadingProblems.front();
        QString cause = sentence(shown(first.message));
        if (!source_->book.empty()) {
            return tr("Nothing can be imported yet. Sheet %1, row %2: %3")
                .arg(qt(source_->book.at(first.sheet).tab), QString::number(first.line), cause);
        }
        if (source_->sheet.header.cells.empty() && first.line == 1) {
            return cause;
        }
        return first.remedy == Remedy::MapColumn
                   ? tr("Some columns are no field of this section. Choose where each goes, or settle them all here.")
                   : tr("Nothing can be imported yet. Row %1: %2").arg(first.line).arg(cause);
    }
    const auto count = [](std::size_t number) { return QLocale().toString(static_cast<qulonglong>(number)); };
    QStringList lines{
        outcome.after == outcome.before
            ? tr("The pack already says all this, so there is nothing to import.")
            : tr("Ready to import. Rows: %1. Values to set: %2. New records: %3.")
                  .arg(count(outcome.rows), count(outcome.changes.rows.size()), count(outcome.added.rows.size()))};
    std::vector<std::string> unread = source_->book.empty() ? std::vector<std::string>{} : source_->sheet.tabs;
    std::erase_if(unread, [](const std::string& tab) { return !exchange::sectionOfTab(tab).empty(); });
    if (!unread.empty()) {
        lines << tr("These sheets are named for no section, and are not read: %1.").arg(shown(listOf(unread)));
    }
    if (!outcome.renumbered.empty()) {
        lines << tr("Names that repeat get a number: %1.").arg(shown(listOf(outcome.renumbered)));
    }
    if (columns_->setup().isRecalled) {
        lines << tr("The choices are those of the last sheet with these headings.");
    }
    if (std::ranges::any_of(columns_->setup().columns, &ImportSetup::Column::isGuess)) {
        lines << tr("Look over the guesses first.");
    }
    return lines.join('\n');
}

void ImportDialog::offerRemedies(const exchange::SheetProblem& problem) {
    const auto settleOthers = [source = source_](bool keeps) {
        return [source, keeps](ImportSetup& setup) {
            if (!source->book.empty()) {
                setup.others = keeps ? exchange::OtherColumns::Keep : exchange::OtherColumns::Skip;
            }
            for (std::size_t position = 0; ImportSetup::Column & column : setup.columns) {
                const std::string heading(source->sheet.header.cell(position++));
                column.fields =
                    column.fields.value_or(keeps && !heading.empty() ? qt(exchange::keptField(heading)) : "");
            }
        };
    };
    if (!source_->book.empty() && (problem.remedy == Remedy::MapId || problem.remedy == Remedy::Fill)) {
        const std::string tab = source_->book.at(problem.sheet).tab;
        addRemedy(tr("Import “%1” on Its Own").arg(qt(tab)), [this, tab] {
            wanted_ = {.tab = tab};
            read();
        });
        return;
    }
    switch (problem.remedy) {
    case Remedy::MapId:
        addRemedy(tr("Take the IDs from the First Column"), [](ImportSetup& setup) { setup.columns.front() = {"id"}; });
        break;
    case Remedy::MapColumn:
        addRemedy(tr("Leave the Other Columns Out"), settleOthers(false));
        addRemedy(tr("Keep Them as x- Data"), settleOthers(true));
        break;
    case Remedy::MakeIds:
        addRemedy(tr("Make IDs from the Names"), [](ImportSetup& setup) { setup.makeIds = true; });
        break;
    case Remedy::SkipUnnamed:
        addRemedy(tr("Skip the Rows That Have No ID"), [](ImportSetup& setup) { setup.skipUnnamed = true; });
        break;
    case Remedy::Fill: {
        const QString field = qt(problem.field);
        const QString cell =
            qt(exchange::likelyFill(*session_.pack(), *source_->section, source_->sheet, problem.field));
        addRemedy(cell.isEmpty() ? tr("Give New Records a Value for “%1”…").arg(field)
                                 : tr("Give New Records “%1: %2”").arg(field, cell),
                  [this, field, cell] { columns_->addFill(field, cell); });
        break;
    }
    case Remedy::AddMissing:
        addRemedy(tr("Add the Missing Records"), [](ImportSetup& setup) { setup.addMissing = true; });
        break;
    case Remedy::Decimal:
        addRemedy(tr("The Point Marks Decimals"), [](ImportSetup& setup) { setup.decimalMark = DecimalMark::Point; });
        addRemedy(tr("The Comma Marks Decimals"), [](ImportSetup& setup) { setup.decimalMark = DecimalMark::Comma; });
        break;
    case Remedy::None:
        break;
    }
}

void ImportDialog::addRemedy(const QString& text, const std::function<void()>& act) {
    auto* button = new QPushButton(QString(text).replace('&', "&&"));
    button->setAutoDefault(false);
    // One that is still on show while the next sheet is read is not for that sheet.
    connect(button, &QPushButton::clicked, this, [this, source = source_, act] {
        if (source == source_) {
            act();
        }
    });
    remedies_->addWidget(button, remedies_->count() / 2, remedies_->count() % 2);
    button->show();
}

void ImportDialog::addRemedy(const QString& text, const std::function<void(ImportSetup&)>& change) {
    addRemedy(text, [this, change] { columns_->changeSetup(change); });
}

void ImportDialog::accept() {
    if (!import_->isEnabled() || outcome_->before != session_.pack()) {
        return;
    }
    session_.disconnect(this);
    columns_->setup().remember(*source_);
    QSettings().setValue("sheetFolder", QFileInfo(path_).absolutePath());
    session_.edit(tr("Import %1").arg(qt(source_->sheet.file)),
                  [&](Draft& draft) { draft = Draft(outcome_->after->sources()); });
    QDialog::accept();
    goToPlace(*this, session_.pack()->locate({outcome_->firstRecord}));
}

void ImportDialog::keyPressEvent(QKeyEvent* event) {
    // Enter ends the typing of a file or a field, and must not go on to import.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QDialog::keyPressEvent(event);
    } else if (event->modifiers().testFlag(Qt::ControlModifier)) {
        accept();
    }
}

void ImportDialog::changeEvent(QEvent* event) {
    // The user may be back from mending a row in the spreadsheet.
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && QFileInfo(path_).lastModified() != readAt_) {
        read();
    }
    QDialog::changeEvent(event);
}

} // namespace steelyard::widgets
