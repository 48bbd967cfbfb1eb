#pragma once

#include "widgets/models/offers.h"

#include <QLineEdit>
#include <QPointer>

class QListView;
class QStringListModel;

namespace steelyard::widgets {

/// The line in which a cell is typed. Where there are choices it lists those that hold what is typed, and offers to
/// create a record that is missing.
class CellEditor : public QLineEdit {
    Q_OBJECT

public:
    CellEditor(QWidget* parent, Offer offer);
    ~CellEditor() override;

    /// The record that the user chose to create, once; empty for none.
    Path takeTarget() { return std::exchange(target_, {}); }

Q_SIGNALS:
    /// The text is final, and needs no Enter.
    void picked();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Where the item that is being typed starts.
    [[nodiscard]] qsizetype itemStart() const;
    void suggest(bool everything);
    void placeList();
    /// Says whether the key is used up.
    bool steer(const QKeyEvent& key);
    /// Says whether that finished the text.
    bool take(int row);

    Offer offer_;
    QStringListModel* lines_ = nullptr;
    /// It lies over the window, and never takes the focus from the line.
    QPointer<QListView> list_;
    /// The lines after these offer to create a record.
    QStringList matches_;
    Path target_;
};

} // namespace steelyard::widgets
