#pragma once

#include "widgets/views/view.h"

class QLineEdit;

namespace steelyard::widgets {

class ItemCard;

/// The item that a pasted share code holds, as the pack now stands.
class ItemCodeView : public View {
    Q_OBJECT

public:
    explicit ItemCodeView(PackSession& session);

    [[nodiscard]] std::optional<Question> question() const override;
    void takeOver(View& old) override;

protected:
    void refresh() override;

private:
    struct Reading;

    static Reading read(const Pack& pack, const std::string& text);
    void showReading(const Reading& reading);

    QLineEdit* code_;
    ItemCard* card_;
    QLabel* notes_;
    /// As it is written without slips; empty unless it reads.
    QString readCode_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
