#pragma once

// Games in files.

#include "core/gomoku/record.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace steelyard::widgets {

class JobBar;

/// Opens a file of games, and then names it and lets the user pick among them.
class RecordBar : public QWidget {
    Q_OBJECT

public:
    RecordBar();

    /// Asks which file. `usualSize` is for records that give none.
    void browse(gomoku::BoardSize usualSize);
    void open(const QString& file, gomoku::BoardSize usualSize);
    void forget();

Q_SIGNALS:
    void picked(const steelyard::gomoku::GameRecord& record);
    void failed(const QString& why);

private:
    void pick(int index);

    std::shared_ptr<const gomoku::RecordFile> records_;
    QLabel* name_;
    QComboBox* games_;
    JobBar* job_;
};

/// Asks for a file of one of the formats, and writes what `text` gives for it. Returns why it could not, if so.
QString saveGames(QWidget* parent, const std::vector<gomoku::RecordFormat>& formats,
                  const std::function<std::string(gomoku::RecordFormat)>& text);

} // namespace steelyard::widgets
