#include "widgets/session/analysis_runner.h"

#include "core/analysis/ghosts.h"
#include "widgets/text.h"

#include <QRegularExpression>

namespace steelyard::widgets {
namespace {

/// The core names an option as the command line does, and a form's label has no dashes.
QString inFormWords(QString text) {
    return text.replace(QRegularExpression(R"((?<!\S)--(?=[a-z]))"), {});
}

} // namespace

void AnalysisRunner::run(const std::string& analysis, const Options& options) {
    question_ = {analysis, options};
    if (const auto count = static_cast<int>(session_.pack()->errors().size()); count > 0) {
        task_.cancel();
        const Diagnostic& first = session_.pack()->errors().front();
        const QString where = first.path.empty() ? qt(first.file) : qt(first.path.str());
        finish({}, {},
               count == 1 ? tr("Mend this error to see results. %1: %2").arg(where, shown(first.message))
                          : tr("Mend the %1 errors in the problems list to see results.").arg(count));
        return;
    }
    const Request edited{session_.pack(), *question_};
    const Request saved{session_.savedPack(), *question_};
    const ResultPtr known = remembered_.first == saved ? remembered_.second : nullptr;
    task_.start([this, edited, saved, known](const std::stop_token& stop) -> BackgroundTask::Delivery {
        int percent = 0;
        const Run run{.stop = stop, .progress = [&](double share) {
                          if (const auto now = static_cast<int>(share * 100); std::exchange(percent, now) != now) {
                              QMetaObject::invokeMethod(
                                  this, [this, share] { Q_EMIT progressed(share); }, Qt::QueuedConnection);
                          }
                      }};
        const auto ask = [&](const Request& request) {
            return std::make_shared<const Result>(
                analyse(request.question.analysis, request.pack->content(), request.question.options, run));
        };
        ResultPtr result;
        ResultPtr before = known;
        Message failure;
        try {
            result = edited == saved && known ? known : ask(edited);
            if (edited == saved) {
                before = result;
            } else if (!before && saved.pack->errors().empty()) {
                before = ask(saved);
            }
        } catch (const Error& error) {
            failure = error.message();
        } catch (const std::exception& error) {
            failure = error.what();
        }
        return [this, saved, result, before, failure] {
            remembered_ = {saved, before};
            finish(result, before == result ? nullptr : before,
                   result ? QString() : sentence(inFormWords(shown(failure))));
        };
    });
    Q_EMIT started();
}

void AnalysisRunner::clear() {
    question_.reset();
    task_.cancel();
    finish({}, {}, {});
}

void AnalysisRunner::finish(ResultPtr result, ResultPtr savedResult, QString failure) {
    result_ = std::move(result);
    savedResult_ = std::move(savedResult);
    failure_ = std::move(failure);
    Q_EMIT finished();
}

Chart AnalysisRunner::chart(std::string_view id) const {
    const Chart* edited = result_ ? result_->chart(id) : nullptr;
    if (edited == nullptr) {
        return {};
    }
    Chart both = *edited;
    if (const Chart* saved = savedResult_ ? savedResult_->chart(id) : nullptr) {
        addGhosts(both, *saved);
    }
    return both;
}

} // namespace steelyard::widgets
