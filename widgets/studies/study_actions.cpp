#include "widgets/studies/study_actions.h"

#include "core/analysis/compare/revision.h"
#include "core/analysis/studies/report.h"
#include "core/support/numbers.h"
#include "widgets/charts/article_export.h"
#include "widgets/studies/job_bar.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>

namespace steelyard::widgets {
namespace {

std::string optionYaml(const std::vector<std::string>& values) {
    std::string yaml;
    for (const std::string& value : values) {
        yaml += (yaml.empty() ? "" : ", ") + (parseNumber(value) || value == "true" ? value : yamlOfText(value));
    }
    return values.size() == 1 ? yaml : '[' + yaml + ']';
}

void sayNotExported(QWidget* parent, const QString& why) {
    QMessageBox::warning(parent, PackSession::tr("Nothing was exported"), plainTip(why));
}

/// Empty if the user gives up.
std::filesystem::path askForArticleFile(QWidget* parent, const QString& suggestedName) {
    QFileDialog dialog(parent, PackSession::tr("Export"), suggestedName);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({PackSession::tr("Web page (*.html)"), PackSession::tr("Document (*.pdf)"),
                           PackSession::tr("Markdown (*.md)")});
    dialog.setDefaultSuffix("html");
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(filter.section('.', -1).chopped(1)); });
    return dialog.exec() == QDialog::Accepted ? QFileInfo(dialog.selectedFiles().front()).filesystemFilePath()
                                              : std::filesystem::path();
}

void writeArticleFile(QWidget* parent, const Article& article, const std::filesystem::path& file) {
    try {
        saveArticle(article, file);
    } catch (const Error& error) {
        sayNotExported(parent, sentence(shown(error.message())));
    }
}

} // namespace

Path pinQuestion(QWidget* parent, PackSession& session, const Question& question) {
    QStringList parts;
    std::string with;
    for (const auto& [option, values] : question.options.values()) {
        parts << qt(option) + ' ' + shown(listOf(values, 2));
        with += (with.empty() ? "" : ", ") + option + ": " + optionYaml(values);
    }
    bool accepted = false;
    const QString name =
        QInputDialog::getText(parent, PackSession::tr("Pin to Dashboard"), PackSession::tr("Name of the study:"),
                              QLineEdit::Normal,
                              heading(question.analysis) + (parts.empty() ? "" : ": ") + parts.join(", "), &accepted)
            .simplified();
    Path path{"studies", question.analysis};
    for (int number = 2; session.find(path) != nullptr; ++number) {
        path = {"studies", question.analysis + '_' + std::to_string(number)};
    }
    const auto pin = [&](Draft& draft) {
        question.checkRepeatable();
        draft.set(path, (name.isEmpty() ? "" : "name: " + yamlOfText(name.toStdString()) + '\n') +
                            "run: " + question.analysis + (with.empty() ? "" : "\nwith: {" + with + '}'));
    };
    return accepted && session.edit(PackSession::tr("Pin %1").arg(qt(path.back())), pin) ? path : Path();
}

void exportReport(QWidget* parent, const PackSession& session) {
    if (!session.pack()->errors().empty() || session.content().studies.empty()) {
        sayNotExported(parent, session.pack()->errors().empty()
                                   ? PackSession::tr("A report shows the studies, and there are none. Pin one first.")
                                   : PackSession::tr("Mend the errors in the problems list first."));
        return;
    }
    const std::filesystem::path file = askForArticleFile(parent, "report");
    if (file.empty()) {
        return;
    }
    QDialog waiting(parent);
    waiting.setWindowTitle(PackSession::tr("Export Report"));
    Article article;
    QString failure;
    auto* job = new JobBar([&](const QString& why) {
        failure = why;
        waiting.reject();
    });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &waiting, &QDialog::reject);
    auto* column = new QVBoxLayout(&waiting);
    column->addWidget(new QLabel(PackSession::tr("Running every study for the report…")));
    column->addWidget(job);
    column->addWidget(buttons);
    job->start([&, pack = session.pack(), saved = session.savedPack(), location = session.location()](const Run& run) {
        Message revision = describeRevision(location, *saved);
        if (pack != saved) {
            revision = Core::tr("%1, and with unsaved edits").arg(std::move(revision));
        }
        return [&, made = reportArticle(*pack, runStudies(*pack, {}, run), {}, revision)] {
            article = made;
            waiting.accept();
        };
    });
    const bool made = waiting.exec() == QDialog::Accepted;
    job->cancel();
    if (made) {
        writeArticleFile(parent, article, file);
    } else if (!failure.isEmpty()) {
        sayNotExported(parent, failure);
    }
}

void exportArticle(QWidget* parent, const Article& article, const QString& suggestedName) {
    if (const std::filesystem::path file = askForArticleFile(parent, suggestedName); !file.empty()) {
        writeArticleFile(parent, article, file);
    }
}

} // namespace steelyard::widgets
