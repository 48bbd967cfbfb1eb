#pragma once

#include "widgets/controls.h"
#include "widgets/session/analysis_runner.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace steelyard::widgets {

/// A page of the editor: a title, a row of controls, a notice, and a body. Only one that is in sight follows edits.
class View : public QWidget {
    Q_OBJECT

public:
    /// Brings a value into sight, where the view has it.
    virtual void reveal(const Path& /*path*/) {}
    /// The analysis and options in sight, which can be pinned to the dashboard. Unless overridden, it is what was last
    /// asked of the first AnalysisRunner that has this view as its parent.
    [[nodiscard]] virtual std::optional<Question> question() const;
    /// A change of language makes each view anew. This takes from the old one, which has the same type, any work that
    /// is not in the pack, such as a game in progress.
    virtual void takeOver(View& /*old*/) {}

Q_SIGNALS:
    /// The user is at this value, so the inspector should show its record.
    void selected(const steelyard::Path& path);
    /// The user wants the page of this ID.
    void pageWanted(const QString& id);

protected:
    View(PackSession& session, const QString& title, const QString& purpose);

    /// Catches up with the pack.
    virtual void refresh() = 0;
    void showEvent(QShowEvent* event) override;

    [[nodiscard]] PackSession& session() const { return session_; }
    [[nodiscard]] QHBoxLayout& controls() const { return *controls_; }
    [[nodiscard]] Notice& notice() const { return *notice_; }
    [[nodiscard]] QVBoxLayout& body() const { return *body_; }

    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    /// A button that asks for an ID, adds the record, and reveals it.
    QPushButton* addNewRecordButton(const QString& text, const std::string& section);
    /// Tells of the record under the cursor of a table or tree.
    void followCursor(QAbstractItemView& view, PathModel& model);

private:
    PackSession& session_;
    QHBoxLayout* controls_;
    Notice* notice_;
    QVBoxLayout* body_;
    bool stale_ = true;
};

} // namespace steelyard::widgets
