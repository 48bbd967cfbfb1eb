#pragma once

#include "widgets/exchange/import_preview.h"
#include "widgets/session/background_task.h"

#include <QDateTime>
#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;
class QLayout;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace steelyard::widgets {

class ColumnTable;
class Notice;
class PackSession;

/// Takes a sheet into a section, as one undo step, after showing what that would change. It deletes itself on closing.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// `parent` is the workspace or a part of it. With no section, one is guessed for each sheet.
    ImportDialog(QWidget& parent, PackSession& session, std::string section = {});
    ~ImportDialog() override;

    void chooseFile(const QString& file);
    /// Whether the preview has yet to catch up.
    [[nodiscard]] bool isBusy() const { return task_.isBusy(); }

    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeSourceRow();
    QWidget* makeMappingPane();
    QWidget* makePreviewPane();

    /// Keeps the mapping if the section and the headings are as before.
    void read();
    void showSource(std::shared_ptr<const ImportSource> source, ImportSetup setup);
    void plan();
    void start(std::function<BackgroundTask::Delivery(const std::stop_token&)> work);
    void showOutcome(std::shared_ptr<ImportOutcome> outcome);
    [[nodiscard]] QString summaryOf(const ImportOutcome& outcome) const;
    void offerRemedies(const exchange::SheetProblem& problem);
    void addRemedy(const QString& text, const std::function<void()>& act);
    void addRemedy(const QString& text, const std::function<void(ImportSetup&)>& change);

    PackSession& session_;
    /// The section that the dialog was opened for, if any.
    std::string home_;
    QString path_;
    QDateTime readAt_;
    /// Only what the user has chosen.
    exchange::SheetChoices wanted_;
    bool isReading_ = false;
    std::shared_ptr<const ImportSource> source_;
    std::shared_ptr<const ImportOutcome> outcome_;

    QLineEdit* file_;
    QLabel* tabsLabel_;
    QComboBox* tabs_;
    QComboBox* section_;
    QSpinBox* headerLine_;
    ColumnTable* columns_;
    QPushButton* addFill_;
    QCheckBox* makeIds_;
    QCheckBox* addMissing_;
    QCheckBox* skipUnnamed_;
    QComboBox* decimals_;
    Notice* summary_;
    QGridLayout* remedies_;
    ImportPreview* preview_;
    QProgressBar* progress_;
    QPushButton* import_ = nullptr;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
