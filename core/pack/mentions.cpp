#include "core/pack/mentions.h"

#include "core/pack/path_schema.h"
#include "core/support/ids.h"

#include <algorithm>

namespace steelyard {
namespace {

class MentionFinder {
public:
    explicit MentionFinder(const Value& root) : root_(&root) {}

    /// `meaning` is the path that the value stands for, which inside a what-if is not where it is written.
    void visit(const Value& value, Path& meaning) {
        const Type& type = *value.type;
        if (value.node != nullptr && value.node->kind == Node::Kind::Scalar) {
            visitScalar(value, meaning);
        }
        for (const Value* child : value.children) {
            if (type.kind == Kind::PathMap) {
                visitPath(*child->key);
                Path replaced = Path::parse(child->step);
                visit(*child, replaced);
                continue;
            }
            if (child->key != nullptr) {
                visitScalar(*child->key, meaning);
            }
            meaning.steps.push_back(child->step);
            visit(*child, meaning);
            meaning.steps.pop_back();
        }
    }

    std::vector<Mention> found;

private:
    [[nodiscard]] Path targetOf(const Type& reference, const std::string& id) const {
        const Value* record = referredRecord(*root_, reference, id);
        return record != nullptr ? Path{record->parent->step, record->step} : Path{reference.words.front(), id};
    }

    void visitScalar(const Value& value, const Path& meaning) {
        const std::string& text = value.node->text;
        if (value.type->kind == Kind::Reference && !value.node->isBlank()) {
            found.push_back({&value, 0, text.size(), targetOf(*value.type, text)});
        } else if (value.type->namesTier) {
            found.push_back({&value, 0, text.size(), {"affixes", meaning.back(), "tiers", text}});
        } else if (value.formula) {
            for (const Formula::Reading& reading : value.formula->readings()) {
                visitReading(value, reading, meaning);
            }
        }
    }

    void visitReading(const Value& value, const Formula::Reading& reading, const Path& meaning) {
        const auto& [name, offset] = reading;
        if (std::ranges::count(value.type->words, lowered(name)) > 0) {
            return;
        }
        constexpr std::string_view stock = "stock.";
        constexpr std::string_view enemy = "enemy.";
        if (value.type->scope == FormulaScope::Combat && lowered(name).starts_with(enemy)) {
            const std::string id = name.substr(enemy.size());
            found.push_back({&value, offset + enemy.size(), id.size(), {"stats", id}});
        } else if (value.type->scope == FormulaScope::Stats || value.type->scope == FormulaScope::Combat) {
            found.push_back({&value, offset, name.size(), {"stats", name}});
        } else if (value.type->scope == FormulaScope::UpgradeParams) {
            found.push_back({&value, offset, name.size(), meaning.first(2) / "params" / name});
        } else if (value.type->scope == FormulaScope::Stocks && lowered(name).starts_with(stock)) {
            const std::string id = name.substr(stock.size());
            found.push_back({&value, offset + stock.size(), id.size(), {"resources", id}});
        }
    }

    void visitPath(const Value& key) {
        Path path;
        std::size_t offset = key.step.find_first_not_of(' ');
        for (const TypedStep& step : typeSteps(Path::parse(key.step))) {
            path = path / step.key;
            if (step.container != nullptr && step.container->declares) {
                found.push_back({&key, offset, step.key.size(), path});
            } else if (step.container != nullptr && step.container->key &&
                       step.container->key->kind == Kind::Reference) {
                found.push_back({&key, offset, step.key.size(), targetOf(*step.container->key, step.key)});
            }
            offset += step.key.size() + 1;
        }
    }

    const Value* root_;
};

} // namespace

std::vector<Mention> mentionsIn(const Value& root, const Value& value) {
    MentionFinder finder(root);
    Path meaning = value.path();
    finder.visit(value, meaning);
    return std::move(finder.found);
}

const Value* referredRecord(const Value& root, const Type& reference, std::string_view id) {
    for (const std::string& section : reference.words) {
        if (const Value* record = root.child(section)->child(id)) {
            return record;
        }
    }
    return nullptr;
}

} // namespace steelyard
