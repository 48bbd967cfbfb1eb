#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace steelyard::widgets {

/// A box at the top of the window that finds one of many things as its name is typed. It deletes itself on closing.
class Finder : public QFrame {
    Q_OBJECT

public:
    struct Entry {
        QString title;
        /// Where it is. This is searched too.
        QString place;
        /// Shown at the right.
        QString note;
        QIcon icon;
        std::function<void()> choose;
    };

    /// Until something is typed, the entries keep their order.
    Finder(QWidget& window, const QString& prompt, std::vector<Entry> entries);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();
    void chooseCurrent();

    std::vector<Entry> entries_;
    /// What each entry is found by.
    QStringList texts_;
    /// The entry of each row.
    std::vector<std::size_t> listed_;
    QLineEdit* typed_;
    QTreeWidget* list_;
    QLabel* count_;
};

} // namespace steelyard::widgets
