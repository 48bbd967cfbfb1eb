#pragma once

#include "core/pack/draft.h"
#include "core/pack/pack.h"
#include "widgets/session/background_task.h"

#include <QUndoStack>

namespace steelyard::widgets {

/// The open pack: as edited and as saved, its problems, and the one undo stack. Every view reads and edits this.
class PackSession : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Draft&)>;

    /// Throws Error if the files cannot be read. A pack with errors opens.
    explicit PackSession(const std::filesystem::path& location);
    /// With files that have been read already.
    PackSession(const std::filesystem::path& location, Sources onDisk);

    [[nodiscard]] const std::filesystem::path& location() const { return location_; }
    [[nodiscard]] const PackPtr& pack() const { return pack_; }
    [[nodiscard]] const PackPtr& savedPack() const { return saved_; }
    [[nodiscard]] const Content& content() const { return pack_->content(); }
    [[nodiscard]] const Value* find(const Path& path) const { return pack_->root().find(path); }
    [[nodiscard]] bool isModified() const { return pack_ != saved_; }
    [[nodiscard]] QUndoStack& undoStack() { return undo_; }

    [[nodiscard]] const std::vector<Diagnostic>& errors() const { return errors_; }
    /// The errors, or else the warnings, which arrive a moment after an edit.
    [[nodiscard]] const std::vector<Diagnostic>& problems() const { return errors_.empty() ? warnings_ : errors_; }

    /// Makes one undo step of a change to any files. Steps in a row with the same `gesture` merge, as those of one
    /// drag do. If the change throws, nothing happens but refused().
    bool edit(const QString& title, const Change& change, const QString& gesture = {});
    /// Sets one value from YAML; empty text gives it back its default.
    bool setValue(const Path& path, const std::string& yaml, const QString& gesture = {});
    /// The next edit is a step of its own, whatever its gesture.
    void endGesture() { ++gestureCount_; }

    /// Takes `onDisk` as what is saved, and goes to `edited` in one undo step.
    void takeIn(const QString& title, Sources onDisk, Sources edited);

    /// Throws Error, and keeps the edits, if the files cannot be written or have changed on disk.
    void save();

Q_SIGNALS:
    void changed();
    void problemsChanged();
    void refused(const QString& why);
    /// Whatever is being typed should be handed in now, because the pack is about to be saved or undone.
    void typingWanted();

private:
    friend class EditCommand;
    void adopt(Sources sources);
    void announce();

    std::filesystem::path location_;
    PackPtr saved_;
    PackPtr pack_;
    std::vector<Diagnostic> errors_;
    std::vector<Diagnostic> warnings_;
    QUndoStack undo_;
    int gestureCount_ = 0;
    BackgroundTask warningTask_;
};

} // namespace steelyard::widgets
