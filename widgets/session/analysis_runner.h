#pragma once

#include "core/analysis/query.h"
#include "widgets/session/pack_session.h"

namespace steelyard::widgets {

/// An analysis and its options.
using Question = Query;

/// Runs an analysis off the UI thread, on the pack as edited and then as saved. A newer request cancels the older.
class AnalysisRunner : public QObject {
    Q_OBJECT

public:
    /// Give a view's main runner the view as its parent: it can then be pinned, and its metrics tuned.
    explicit AnalysisRunner(PackSession& session, QObject* parent = nullptr) : QObject(parent), session_(session) {}

    void run(const std::string& analysis, const Options& options);
    /// Drops the work and the answer.
    void clear();

    [[nodiscard]] PackSession& session() const { return session_; }
    /// What was last asked, if anything.
    [[nodiscard]] const std::optional<Question>& question() const { return question_; }
    [[nodiscard]] bool isBusy() const { return task_.isBusy(); }
    /// Null when there is no answer; failure() then says why, if anything was asked.
    [[nodiscard]] const Result* result() const { return result_.get(); }
    /// The same question of the saved pack; null when nothing is unsaved, or it has no answer there.
    [[nodiscard]] const Result* savedResult() const { return savedResult_.get(); }
    [[nodiscard]] const QString& failure() const { return failure_; }
    /// One of the result's charts, with the saved one behind it as a ghost; empty if there is none.
    [[nodiscard]] Chart chart(std::string_view id) const;

Q_SIGNALS:
    void started();
    void progressed(double shareDone);
    void finished();

private:
    using ResultPtr = std::shared_ptr<const Result>;

    struct Request {
        PackPtr pack;
        Question question;

        bool operator==(const Request&) const = default;
    };

    void finish(ResultPtr result, ResultPtr savedResult, QString failure);

    PackSession& session_;
    std::optional<Question> question_;
    ResultPtr result_;
    ResultPtr savedResult_;
    QString failure_;
    /// The last answer about the saved pack, which every edit is compared with.
    std::pair<Request, ResultPtr> remembered_;
    BackgroundTask task_;
};

} // namespace steelyard::widgets
