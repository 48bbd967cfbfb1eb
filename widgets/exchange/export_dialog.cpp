#include "widgets/exchange/export_dialog.h"

#include "core/analysis/exchange/export.h"
#include "core/document/files.h"
#include "widgets/controls.h"
#include "widgets/exchange/section_picker.h"
#include "widgets/session/pack_session.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>

namespace steelyard::widgets {
namespace {

struct ExportForm {
    QString title;
    /// The first is the usual one.
    QStringList endings;
    QString help;

    [[nodiscard]] bool fits(const QFileInfo& file) const {
        return endings.contains(file.suffix(), Qt::CaseInsensitive);
    }
};

/// In the order of ExportDialog::Form.
QList<ExportForm> exportForms() {
    const QString delimited = ExportDialog::tr("A row for each record, to edit and import again. A file holds one "
                                               "section, so the whole pack gives a file for each.");
    return {
        {ExportDialog::tr("Excel workbook (XLSX)"),
         {"xlsx"},
         ExportDialog::tr("A sheet for each section and a row for each record, to edit and import again.")},
        {ExportDialog::tr("Commas (CSV)"), {"csv"}, delimited},
        {ExportDialog::tr("Tabs (TSV)"), {"tsv"}, delimited},
        {ExportDialog::tr("JSON for the game"),
         {"json"},
         ExportDialog::tr("With defaults filled in, masks as numbers, and upgrade tables level by level.")},
        {ExportDialog::tr("C++ header"),
         {"h", "hpp"},
         ExportDialog::tr("Constants for the IDs, class masks and codes.")},
        {ExportDialog::tr("JSON Schema for VS Code"),
         {"json"},
         ExportDialog::tr("For completion and checks with the YAML extension, put this in .vscode/settings.json:")}};
}

} // namespace

ExportDialog::ExportDialog(QWidget& parent, PackSession& session, const std::string& section)
    : QDialog(&parent), session_(session), rows_(new QFormLayout), form_(new QComboBox), section_(sectionPicker()),
      space_(new QLineEdit), file_(new QLineEdit), help_(plainLabel({}, true)), notice_(new Notice),
      progress_(new QProgressBar) {
    Q_EMIT session.typingWanted();
    setWindowTitle(tr("Export"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const ExportForm& offered : exportForms()) {
        form_->addItem(offered.title);
    }
    // From a table it is a sheet that is wanted.
    const int last = QSettings().value("exportForm").toInt();
    form_->setCurrentIndex(form_->itemText(last).isEmpty() || (!section.empty() && Form{last} > Form::Tsv) ? 0 : last);
    for (int entry = section_->count() - 1; entry >= 0; --entry) {
        const Value* records = session.find({section_->itemData(entry).toString().toStdString()});
        if (records == nullptr || records->children.empty()) {
            section_->removeItem(entry);
        }
    }
    section_->insertItem(0, tr("The whole pack"), QString());
    section_->setCurrentIndex(std::max(0, section_->findData(qt(section))));
    space_->setText(QSettings().value("exportNamespace", qt(exchange::ExportChoices().space)).toString());
    file_->setMinimumWidth(fontMetrics().averageCharWidth() * 72);
    help_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumHeight(fontMetrics().lineSpacing() * 4);

    auto* browseButton = new QPushButton(tr("&Browse…"));
    browseButton->setAutoDefault(false);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(file_);
    fileRow->addWidget(browseButton);
    const auto named = [](QWidget* control, const char* name, const QString& caption) {
        control->setObjectName(name);
        control->setAccessibleName(caption);
        return caption;
    };
    rows_->addRow(named(form_, "form", tr("Format")), form_);
    rows_->addRow(named(section_, "section", tr("Section")), section_);
    rows_->addRow(named(space_, "namespace", tr("Namespace")), space_);
    rows_->addRow(named(file_, "file", tr("File")), fileRow);
    rows_->addRow(QString(), help_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    export_ = buttons->button(QDialogButtonBox::Ok);
    export_->setText(tr("&Export"));
    progress_->setRange(0, 0);
    progress_->setAccessibleName(tr("Writing"));
    auto* foot = new QHBoxLayout;
    foot->addWidget(progress_);
    foot->addWidget(buttons);
    auto* page = new QVBoxLayout(this);
    page->addLayout(rows_);
    page->addWidget(notice_);
    page->addStretch();
    page->addLayout(foot);

    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(browseButton, &QPushButton::clicked, this, &ExportDialog::browse);
    connect(form_, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestFile);
    connect(section_, &QComboBox::currentIndexChanged, this, &ExportDialog::suggestFile);
    connect(file_, &QLineEdit::textEdited, this, [this] { isNamed_ = true; });
    connect(file_, &QLineEdit::editingFinished, this, &ExportDialog::followEnding);
    connect(file_, &QLineEdit::textChanged, this, &ExportDialog::showState);
    connect(&session, &PackSession::changed, this, &ExportDialog::showState);
    suggestFile();
}

ExportDialog::~ExportDialog() {
    // QDialog hides the window after these members are gone, and that finishes the editing.
    file_->disconnect(this);
}

void ExportDialog::chooseForm(Form form) {
    form_->setCurrentIndex(static_cast<int>(form));
}

ExportDialog::Form ExportDialog::form() const {
    return Form{form_->currentIndex()};
}

QString ExportDialog::chosenSection() const {
    return form() < Form::Header ? section_->currentData().toString() : QString();
}

QString ExportDialog::chosenFile() const {
    const QString typed = QDir::fromNativeSeparators(file_->text().trimmed());
    // A bare name goes beside the pack, not to wherever the editor was started.
    const QFileInfo file(QFileInfo(session_.location()).dir(), typed);
    const QList<ExportForm> forms = exportForms();
    const auto fits = [&](const ExportForm& one) { return one.fits(file); };
    if (const ExportForm& chosen = forms[form_->currentIndex()]; !fits(chosen)) {
        const QString stem = std::ranges::any_of(forms, fits) ? file.completeBaseName() : file.fileName();
        return file.dir().filePath(stem + '.' + chosen.endings.front());
    }
    return file.absoluteFilePath();
}

QList<std::pair<QString, QString>> ExportDialog::files() const {
    if (!chosenSection().isEmpty() || (form() != Form::Csv && form() != Form::Tsv) || section_->count() == 1) {
        return {{chosenFile(), chosenSection()}};
    }
    const QFileInfo file(chosenFile());
    QList<std::pair<QString, QString>> files;
    for (int entry = 1; entry < section_->count(); ++entry) {
        const QString section = section_->itemData(entry).toString();
        files.emplace_back(file.dir().filePath(file.completeBaseName() + '-' + section + '.' + file.suffix()), section);
    }
    return files;
}

void ExportDialog::browse() {
    const ExportForm chosen = exportForms()[form_->currentIndex()];
    const QString file = QFileDialog::getSaveFileName(this, windowTitle(), chosenFile(),
                                                      chosen.title + " (*." + chosen.endings.join(" *.") + ')', nullptr,
                                                      QFileDialog::DontConfirmOverwrite);
    if (!file.isEmpty()) {
        isNamed_ = true;
        file_->setText(file);
        followEnding();
        suggestFile();
    }
}

void ExportDialog::followEnding() {
    const QList<ExportForm> forms = exportForms();
    const auto fits = [file = QFileInfo(file_->text().trimmed())](const ExportForm& one) { return one.fits(file); };
    if (const auto named = std::ranges::find_if(forms, fits);
        named != forms.end() && !fits(forms[form_->currentIndex()])) {
        form_->setCurrentIndex(static_cast<int>(named - forms.begin()));
    }
}

void ExportDialog::suggestFile() {
    if (!isNamed_) {
        const QFileInfo pack(QDir::cleanPath(QFileInfo(session_.location()).filePath()));
        const QString stem = chosenSection().isEmpty() ? pack.completeBaseName() : chosenSection();
        const QDir folder(QSettings().value("exportFolder", pack.path()).toString());
        file_->setText(folder.filePath(form() == Form::Schema ? "steelyard.schema" : stem));
    }
    file_->setText(QDir::toNativeSeparators(chosenFile()));
    showState();
}

void ExportDialog::showState() {
    section_->setEnabled(form() < Form::Header);
    rows_->setRowVisible(space_, form() == Form::Header);
    QString help = exportForms()[form_->currentIndex()].help;
    if (form() == Form::Schema) {
        const QFileInfo schema(chosenFile());
        const QFileInfo pack(session_.location());
        const QString yaml =
            QDir::cleanPath(schema.dir().relativeFilePath(pack.filePath()) + (pack.isDir() ? "/**/*.yaml" : ""));
        help += QString("\n{\"yaml.schemas\": {\"./%1\": [\"%2\"]}}")
                    .arg(schema.fileName(), yaml.startsWith("..") ? "**/*.yaml" : yaml);
    }
    if (const auto several = files(); several.size() > 1) {
        help += '\n' + tr("The first is %1.").arg(QFileInfo(several.front().first).fileName());
    }
    if (form() != Form::Schema && session_.isModified()) {
        help += '\n' + tr("Your unsaved edits are included.");
    }
    help_->setText(help);
    const bool isBlocked = form() != Form::Schema && !session_.errors().empty();
    notice_->say(isBlocked ? tr("Mend the errors in the problems list first.") : QString(), true);
    export_->setEnabled(!isBlocked && !task_.isBusy() && !file_->text().trimmed().isEmpty());
    progress_->setVisible(task_.isBusy());
}

bool ExportDialog::mayReplace(const QList<std::pair<QString, QString>>& files) {
    std::vector<std::string> there;
    for (const auto& [file, section] : files) {
        if (QFileInfo::exists(file)) {
            there.push_back(QFileInfo(file).fileName().toStdString());
        }
    }
    if (there.empty()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, windowTitle(), tr("Replace %1?").arg(shown(listOf(there))),
                         QMessageBox::Yes | QMessageBox::No, this);
    question.setTextFormat(Qt::PlainText);
    return question.exec() == QMessageBox::Yes;
}

void ExportDialog::accept() {
    if (!export_->isEnabled() || !mayReplace(files())) {
        return;
    }
    QSettings settings;
    settings.setValue("exportForm", form_->currentIndex());
    settings.setValue("exportNamespace", space_->text());
    task_.start(
        [this, pack = session_.pack(), files = files(), isSchema = form() == Form::Schema,
         space = space_->text().trimmed().toStdString()](const std::stop_token& stop) -> BackgroundTask::Delivery {
            const auto failed = [this](const Message& why) {
                return [this, why] {
                    showState();
                    notice_->say(sentence(shown(why)), true);
                };
            };
            try {
                for (const auto& [name, section] : files) {
                    const std::filesystem::path file = QFileInfo(name).filesystemAbsoluteFilePath();
                    if (isSchema) {
                        writeFile(file, exchange::jsonSchema());
                    } else if (!stop.stop_requested()) {
                        exchange::exportPack(*pack, file, {section.toStdString(), space});
                    }
                }
            } catch (const Error& error) {
                return failed(error.path().empty() ? error.message()
                                                   : Core::tr("%1 [%2]").arg(error.message(), error.path().str()));
            } catch (const std::exception& error) {
                return failed(error.what());
            }
            return [this, folder = QFileInfo(files.front().first).path()] {
                QSettings().setValue("exportFolder", folder);
                QDialog::accept();
            };
        });
    showState();
}

} // namespace steelyard::widgets
