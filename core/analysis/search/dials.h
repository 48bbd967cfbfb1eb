#pragma once

#include "core/analysis/studies/what_if.h"

#include <deque>
#include <mutex>
#include <span>
#include <unordered_map>

namespace steelyard {

/// One number of a pack that can be turned.
struct Dial {
    Path path;
    /// What the schema allows.
    const Type* type = nullptr;
    /// As written, or its default. Nothing for a formula or a list of weights, which a number would replace.
    std::optional<double> current;

    /// Throws UsageError if the path cannot hold a number.
    static Dial at(const Pack& pack, const Path& path);
    [[nodiscard]] bool isWhole() const { return type->kind == Kind::Whole || type->kind == Kind::BoardSize; }
    /// Throws Error, with the schema's reason, unless the field can hold this.
    void check(double number) const;
};

/// The number that a value holds, if it is one plain number.
std::optional<double> plainNumberOf(const Value& value);

/// What all the dials of one pack can share: who reads each number, and copies of the content to turn them in.
/// Any thread may use it. The pack must outlive it.
class DialBoard {
public:
    explicit DialBoard(const Pack& pack);

    [[nodiscard]] const Pack& pack() const { return pack_; }
    /// The values that read the dial's text: several through aliases, and none if it is not written as one number.
    [[nodiscard]] std::vector<const Value*> readersOf(const Dial& dial) const;
    /// The pack's content, with these in place of its records of the same IDs. It must not outlive this.
    [[nodiscard]] std::shared_ptr<const Content> contentWith(std::span<const Value* const> records);

private:
    struct Copy {
        Content content;
        /// The pack's records of which it holds another version.
        std::vector<const Value*> replaced;
    };

    const Pack& pack_;
    std::unordered_multimap<const Node*, const Value*> readers_;
    std::mutex mutex_;
    std::deque<Copy> copies_;
    std::vector<Copy*> idle_;
};

/// Numeric what-ifs, many times cheaper than editing the text and reading it again, and with the same outcome: the
/// new numbers go through the schema, and the content through every check that they can upset.
class Dials {
public:
    /// The pack must outlive this.
    Dials(const Pack& pack, std::vector<Dial> dials) : Dials(std::make_shared<DialBoard>(pack), std::move(dials)) {}
    Dials(std::shared_ptr<DialBoard> board, std::vector<Dial> dials);

    /// Any thread may call it. Throws Error if the pack would have one with these numbers. The content must not
    /// outlive this.
    [[nodiscard]] std::shared_ptr<const Content> contentAt(std::span<const double> numbers) const;

private:
    std::vector<Dial> dials_;
    /// Whether the pack had errors to begin with.
    bool faulty_;
    /// The pack after a real edit of each dial, where one of them is not written or shares its text with an alias.
    PackPtr edited_;
    /// Of the edited pack, if there is one.
    std::shared_ptr<DialBoard> board_;
    /// For each dial, the values that read its text.
    std::vector<std::vector<const Value*>> readers_;
};

} // namespace steelyard
