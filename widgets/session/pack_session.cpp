#include "widgets/session/pack_session.h"

#include "core/analysis/validation.h"
#include "core/document/splice.h"
#include "widgets/text.h"

namespace steelyard::widgets {

/// The one kind of undo step. It keeps text, not values, so it also crosses a state that does not parse.
class EditCommand : public QUndoCommand {
public:
    EditCommand(PackSession& session, const QString& title, QString gesture, Sources after)
        : QUndoCommand(title), session_(session), gesture_(std::move(gesture)), parsed_(std::move(after)) {
        keepSplices(session.pack()->sources(), *parsed_);
    }

    void redo() override {
        session_.adopt(parsed_ ? *std::exchange(parsed_, std::nullopt) : spliced(session_.pack()->sources(), false));
    }
    void undo() override { session_.adopt(spliced(session_.pack()->sources(), true)); }

    [[nodiscard]] int id() const override { return gesture_.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const EditCommand*>(other);
        if (next.gesture_ != gesture_) {
            return false;
        }
        std::map<std::size_t, Splice> joined = splices_;
        for (const auto& [source, splice] : next.splices_) {
            const std::string& now = session_.pack()->sources().files[source].document->text();
            joined[source] = Splice::between(joined[source].inverted().applyTo(splice.inverted().applyTo(now)), now);
        }
        std::erase_if(joined, [](const auto& entry) { return entry.second.empty(); });
        splices_ = std::move(joined);
        setObsolete(splices_.empty());
        return true;
    }

private:
    void keepSplices(const Sources& before, const Sources& after) {
        for (const std::size_t source : after.changedFrom(before)) {
            splices_[source] =
                Splice::between(before.files[source].document->text(), after.files[source].document->text());
        }
    }

    [[nodiscard]] Sources spliced(Sources sources, bool backwards) const {
        for (const auto& [source, splice] : splices_) {
            DocumentPtr& document = sources.files[source].document;
            document = document->withText((backwards ? splice.inverted() : splice).applyTo(document->text()));
        }
        return sources;
    }

    PackSession& session_;
    QString gesture_;
    /// Saves the first redo a second parse.
    std::optional<Sources> parsed_;
    std::map<std::size_t, Splice> splices_;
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
    if (!draft.sources().changedFrom(pack_->sources()).empty()) {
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
    const std::vector<std::size_t> changes = edited.changedFrom(pack_->sources());
    // Undo keeps text, which cannot give back the bytes of a file in an unknown encoding.
    const bool undoable = std::ranges::all_of(changes, [&](std::size_t source) {
        return edited.files[source].document->isDecoded() && pack_->sources().files[source].document->isDecoded();
    });
    if (!undoable) {
        undo_.clear();
    }
    if (undoable && !changes.empty()) {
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
    pack_ = sources.changedFrom(saved_->sources()).empty() ? saved_ : Pack::read(std::move(sources));
    announce();
}

void PackSession::announce() {
    errors_ = errorsOf(*pack_);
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
