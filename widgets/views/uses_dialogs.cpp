#include "widgets/views/uses_dialogs.h"

#include "core/analysis/record_removal.h"
#include "core/analysis/validation.h"
#include "core/document/file_names.h"
#include "core/pack/rename.h"
#include "core/pack/uses.h"
#include "widgets/controls.h"
#include "widgets/shell/go_to.h"
#include "widgets/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMessageBox>
#include <QPushButton>
#include <QRadioButton>
#include <QStringListModel>
#include <QTreeWidget>

#include <set>

namespace steelyard::widgets {
namespace {

/// The values that name the records, then the lines of scripts that hold their IDs as words.
std::vector<Diagnostic> placesThatUse(const Pack& pack, const std::vector<Path>& records) {
    std::vector<Diagnostic> places;
    for (const Mention& use : usesOf(allMentions(pack), records)) {
        places.push_back(pack.locate({use.value->path(), use.value->node->text}));
    }
    sortByPlace(places);
    for (const Path& record : records) {
        std::ranges::move(usesInScripts(pack, record.back()), std::back_inserter(places));
    }
    return places;
}

QString namesOf(const std::vector<Path>& records) {
    std::vector<std::string> ids(records.size());
    std::ranges::transform(records, ids.begin(), &Path::back);
    return shown(listOf(ids, 4));
}

class UsesList : public QTreeWidget {
public:
    UsesList() {
        setObjectName("uses");
        setAccessibleName(PackSession::tr("Uses"));
        setHeaderLabels({PackSession::tr("Used at"), PackSession::tr("File")});
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setAlternatingRowColors(true);
        setTextElideMode(Qt::ElideMiddle);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(0, QHeaderView::Stretch);
        setColumnWidth(1, fontMetrics().averageCharWidth() * 26);
    }

    void list(std::vector<Diagnostic> found) {
        places_ = std::move(found);
        clear();
        QList<QTreeWidgetItem*> lines;
        for (const Diagnostic& place : places_) {
            const QString file = qt(utf8Of(pathFromUtf8(place.file).filename()));
            lines << new QTreeWidgetItem(
                QStringList{place.path.empty() ? sentence(shown(place.message)) : qt(place.path.str()),
                            file + ':' + QString::number(place.position.line)});
        }
        addTopLevelItems(lines);
    }

    [[nodiscard]] const Diagnostic& placeAt(const QModelIndex& line) const { return places_.at(line.row()); }

private:
    std::vector<Diagnostic> places_;
};

class UsesWindow : public QDialog {
public:
    UsesWindow(QWidget& parent, PackSession& session, std::vector<Path> records)
        : QDialog(&parent), session_(session), records_(std::move(records)), summary_(plainLabel()),
          list_(new UsesList) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(PackSession::tr("Uses of %1").arg(namesOf(records_)));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        auto* column = new QVBoxLayout(this);
        column->addWidget(summary_);
        column->addWidget(list_);
        column->addWidget(buttons);
        resize(fontMetrics().averageCharWidth() * 84, fontMetrics().height() * 20);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        for (const auto signal : {&UsesList::clicked, &UsesList::activated}) {
            connect(list_, signal, this, [this](const QModelIndex& line) { goToPlace(*this, list_->placeAt(line)); });
        }
        connect(&session, &PackSession::changed, this, &UsesWindow::search);
        search();
    }

private:
    void search() {
        task_.start([this, pack = session_.pack()](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
            return [this, found = placesThatUse(*pack, records_)] {
                summary_->setText(found.empty()
                                      ? PackSession::tr("Nothing uses %1.").arg(namesOf(records_))
                                      : PackSession::tr("Uses: %1. Click one to go there.").arg(found.size()));
                list_->list(found);
            };
        });
    }

    PackSession& session_;
    const std::vector<Path> records_;
    QLabel* summary_;
    UsesList* list_;
    BackgroundTask task_;
};

class DeletionDialog : public QDialog {
public:
    DeletionDialog(QWidget& parent, const PackSession& session, const std::vector<Path>& records,
                   std::vector<Diagnostic> places)
        : QDialog(&parent), replace(new QRadioButton(PackSession::tr("&Replace the uses with:"))),
          remove(new QRadioButton(PackSession::tr("Re&move the uses, and what cannot do without them"))),
          replacement(new QComboBox) {
        std::vector<std::string> users;
        for (std::set<std::string> seen; const Diagnostic& place : places) {
            std::string user = place.path.empty() ? place.file : place.path.first(2).str();
            if (seen.insert(user).second) {
                users.push_back(std::move(user));
            }
        }
        QStringList others;
        for (const Value* sibling : session.find(records.front().parent())->children) {
            others << qt(sibling->step);
        }
        for (const Path& record : records) {
            others.removeOne(qt(record.back()));
        }
        replacement->setModel(new QStringListModel(others, replacement));
        replacement->setAccessibleName(PackSession::tr("Replacement"));
        replacement->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        makeSearchable(*replacement);
        replacement->setEnabled(!others.isEmpty());
        replace->setEnabled(!others.isEmpty());
        replace->setObjectName("replace");
        remove->setObjectName("remove");
        remove->setChecked(true);
        connect(replacement, &QComboBox::editTextChanged, replace, &QRadioButton::click);

        auto* list = new UsesList;
        list->list(std::move(places));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(PackSession::tr("Delete"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* column = new QVBoxLayout(this);
        column->addWidget(
            plainLabel(PackSession::tr("%1 is used by %2.").arg(namesOf(records), shown(listOf(users, 4)))));
        column->addWidget(list);
        column->addWidget(remove);
        auto* row = new QHBoxLayout;
        row->addWidget(replace);
        row->addWidget(replacement, 1);
        column->addLayout(row);
        column->addWidget(new QRadioButton(PackSession::tr("&Leave the uses, as errors to mend later")));
        column->addWidget(plainLabel(
            PackSession::tr("A list such as slots or classes allows all once it is empty. Scripts are never changed."),
            true));
        column->addWidget(buttons);
        resize(fontMetrics().averageCharWidth() * 84, fontMetrics().height() * 26);
    }

    QRadioButton* replace;
    QRadioButton* remove;
    QComboBox* replacement;
};

bool mayDeleteToo(QWidget& parent, const QString& title, const std::vector<Path>& records) {
    std::vector<std::string> names(records.size());
    std::ranges::transform(records, names.begin(), &Path::str);
    const QString question =
        PackSession::tr("These cannot do without it, and would be deleted too:\n%1").arg(shown(listOf(names, 20)));
    return records.empty() ||
           QMessageBox::question(&parent, title, plainTip(question), QMessageBox::Ok | QMessageBox::Cancel,
                                 QMessageBox::Cancel) == QMessageBox::Ok;
}

} // namespace

void showUses(QWidget& parent, PackSession& session, const std::vector<Path>& records) {
    (new UsesWindow(parent, session, records))->show();
}

void deleteRecords(QWidget& parent, PackSession& session, const std::vector<Path>& records) {
    const QString title = PackSession::tr("Delete %1").arg(namesOf(records));
    const PackPtr pack = session.pack();
    std::vector<Diagnostic> places = placesThatUse(*pack, records);
    try {
        Sources after;
        if (places.empty()) {
            after = withoutRecords(*pack, records);
        } else {
            DeletionDialog dialog(parent, session, records, std::move(places));
            dialog.setWindowTitle(title);
            if (dialog.exec() != QDialog::Accepted) {
                return;
            }
            if (dialog.replace->isChecked()) {
                after = withRecordsReplaced(*pack, records, dialog.replacement->currentText().trimmed().toStdString());
            } else if (!dialog.remove->isChecked()) {
                after = withoutRecords(*pack, records);
            } else if (Removal removal = withUsesRemoved(*pack, records);
                       mayDeleteToo(parent, title, removal.alsoDeleted)) {
                after = std::move(removal.sources);
            } else {
                return;
            }
        }
        // Files may have been read again while the question was open.
        if (session.pack() != pack) {
            throw Error(Core::tr("the pack changed meanwhile; try again"));
        }
        session.edit(title, [&](Draft& draft) { draft = Draft(after); });
    } catch (const Error& error) {
        Q_EMIT session.refused(shown(error.message()));
    }
}

} // namespace steelyard::widgets
