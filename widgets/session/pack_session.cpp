#include "widgets/session/pack_session.h"

#include "core/analysis/validation.h"
#include "core/document/file_names.h"
#include "core/document/splice.h"
#include "widgets/text.h"

namespace steelyard::widgets {

/// The one kind of undo step. It keeps text, not values, so it also crosses a state that does not parse.
class EditCommand : public QUndoCommand {
public:
    EditCommand(PackSession& session, const QString& title, QString gesture, Sources after)
        : QUndoCommand(title), session_(session), gesture_(std::move(gesture)), parsed_(std::move(after)) {
        keepChanges(session.pack()->sources(), *parsed_);
    }

    void redo() override {
        session_.adopt(parsed_ ? *std::exchange(parsed_, std::nullopt) : changed(session_.pack()->sources(), false));
    }
    void undo() override { session_.adopt(changed(session_.pack()->sources(), true)); }

    [[nodiscard]] int id() const override { return gesture_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const EditCommand*>(other);
        if (next.gesture_ != gesture_) {
            return false;
        }
        const Sources& now = session_.pack()->sources();
        keepChanges(changed(next.changed(now, true), true), now);
        setObsolete(splices_.empty() && swaps_.empty());
        return true;
    }

private:
    void keepChanges(const Sources& before, const Sources& after) {
        splices_.clear();
        swaps_.clear();
        for (const std::string& name : after.differences(before)) {
            const DocumentPtr old = before.find(name);
            const DocumentPtr now = after.find(name);
            if (old && now && old->isDecoded() && now->isDecoded()) {
                splices_[name] = Splice::between(old->text(), now->text());
            } else {
                swaps_[name] = {old, now};
            }
        }
    }

    [[nodiscard]] Sources changed(Sources sources, bool backwards) const {
        for (const auto& [name, splice] : splices_) {
            const DocumentPtr document = sources.find(name);
            sources.put({name, document->withText((backwards ? splice.inverted() : splice).applyTo(document->text()))});
        }
        for (const auto& [name, swap] : swaps_) {
            sources.put({name, backwards ? swap.first : swap.second});
        }
        return sources;
    }

    PackSession& session_;
    QString gesture_;
    /// Saves the first redo a second parse.
    std::optional<Sources> parsed_;
    std::map<std::string, Splice> splices_;
    /// Before and after, for a file that comes or goes, or whose text cannot give back its bytes.
    std::map<std::string, std::pair<DocumentPtr, DocumentPtr>> swaps_;
};

PackSession::PackSession(const std::filesystem::path& location)
    : PackSession(location, Sources::read(std::filesystem::absolute(location))) {}

PackSession::PackSession(const std::filesystem::path& location, Sources onDisk)
    : location_(std::filesystem::absolute(location)), saved_(Pack::read(std::move(onDisk))), pack_(saved_) {
    announce();
}

bool PackSession::edit(const QString& title, const Change& change, const QString& gesture) {
    Draft draft(pack_->sources());
    try {
        change(draft);
    } catch (const Error& error) {
        Q_EMIT refused(shown(error.message()));
        return false;
    }
    if (!draft.sources().differences(pack_->sources()).empty()) {
        const QString key = gesture.isEmpty() ? gesture : gesture + '#' + QString::number(gestureCount_);
        undo_.push(new EditCommand(*this, title, key, draft.sources()));
    }
    return true;
}

bool PackSession::setValue(const Path& path, const std::string& yaml, const QString& gesture) {
    const auto change = [&](Draft& draft) {
        if (!yaml.empty()) {
            draft.set(path, yaml);
        } else if (draft.has(path)) {
            draft.remove(path);
        }
    };
    return edit((yaml.empty() ? tr("Clear %1") : tr("Set %1")).arg(qt(path.str())), change, gesture);
}

void PackSession::takeIn(const QString& title, Sources onDisk, Sources edited) {
    saved_ = Pack::read(std::move(onDisk));
    if (!edited.differences(pack_->sources()).empty()) {
        undo_.push(new EditCommand(*this, title, {}, std::move(edited)));
    } else {
        adopt(std::move(edited));
    }
}

void PackSession::save() {
    Q_EMIT typingWanted();
    pack_->sources().save(saved_->sources());
    saved_ = pack_;
    endGesture();
    Q_EMIT changed();
}

void PackSession::adopt(Sources sources) {
    pack_ = sources.differences(saved_->sources()).empty() ? saved_ : Pack::read(std::move(sources));
    announce();
}

void PackSession::announce() {
    errors_ = errorsOf(*pack_);
    // Until new ones come, the warnings stay, but for those that would point at the wrong file.
    std::erase_if(warnings_, [&sources = pack_->sources()](const Diagnostic& warning) {
        const std::size_t source = warning.source.value_or(0);
        return source >= sources.files.size() || utf8Of(sources.pathOf(sources.files[source])) != warning.file;
    });
    warningTask_.start([this, pack = pack_](const std::stop_token& /*stop*/) -> BackgroundTask::Delivery {
        return [this, warnings = pack->warnings()] {
            warnings_ = warnings;
            Q_EMIT problemsChanged();
        };
    });
    Q_EMIT changed();
    Q_EMIT problemsChanged();
}

} // namespace steelyard::widgets
