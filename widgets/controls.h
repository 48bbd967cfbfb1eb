#pragma once

// Small controls that several views share.

#include <QComboBox>
#include <QLabel>

class QAbstractItemView;
class QHBoxLayout;
class QLineEdit;
class QTableView;
class QTreeView;

namespace steelyard::widgets {

class PackSession;
class PathModel;
class ResultTableModel;

/// Typing any part of an entry finds it.
void makeSearchable(QComboBox& picker);
/// The wheel scrolls the page, and does not change the control, until the control has the focus.
void ignoreStrayWheel(QWidget& control);

/// Chooses one record of a section, and keeps the choice while the pack changes.
class RecordPicker : public QComboBox {
    Q_OBJECT

public:
    /// `noneText` offers an entry for choosing no record.
    RecordPicker(const PackSession& session, std::string section, QString noneText = {});

    void refresh();
    /// Empty for none.
    [[nodiscard]] std::string chosenId() const { return currentData().toString().toStdString(); }
    void choose(std::string_view id);
    /// Designers write the main colony, track or rule set first.
    void chooseFirstWritten();

Q_SIGNALS:
    /// By the user or by choose(), never by refresh().
    void chosen();

private:
    const PackSession& session_;
    std::string section_;
    QString noneText_;
};

/// A strip that says why there is nothing to show, or what to do next. It takes no room while it is empty.
class Notice : public QLabel {
public:
    Notice();
    void say(const QString& text, bool isError = false);
};

/// A label that wraps, and that never takes a pack's text for markup.
QLabel* plainLabel(const QString& text = {}, bool muted = false);
/// Adds a caption and its control to a row; the caption is the control's accessible name too.
void addLabelled(QHBoxLayout& row, const QString& caption, QWidget* control);
QLineEdit* filterBox(PathModel& model, const QString& placeholder);

/// The look that present() gives a table, for one with a model of another kind.
void styleTable(QTableView& table);
/// Sets a table or tree up to show and edit a model. Delete clears the current cell.
void present(QTableView& table, PathModel& model);
void present(QTreeView& tree, PathModel& model);
/// Its context menu copies it as CSV.
void present(QTableView& table, ResultTableModel& model);

} // namespace steelyard::widgets
