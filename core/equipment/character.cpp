#include "core/equipment/character.h"

#include "core/support/error.h"

#include <set>

namespace steelyard::equipment {
namespace {

StatSheet sheetFor(const Content& content, const Wearer& wearer) {
    if (!wearer.characterClass) {
        throw Error(Core::tr("a character needs a class"));
    }
    return {content, content.classes[wearer.characterClass].stats};
}

} // namespace

std::vector<const Gear*> outfitOf(const std::vector<Gear>& gear) {
    std::vector<const Gear*> outfit(gear.size());
    std::ranges::transform(gear, outfit.begin(), [](const Gear& piece) { return &piece; });
    return outfit;
}

Character::Character(const Content& content, Wearer wearer, std::vector<Gear> gear)
    : content_(&content), wearer_(std::move(wearer)), worn_(std::move(gear)), maker_(content),
      sheet_(sheetFor(content, wearer_)), trial_(sheetFor(content, wearer_)) {
    if (const std::vector<Misfit> misfits = misfitsIn(content, wearer_, outfitOf(worn_), trial_); !misfits.empty()) {
        throw Error(misfits.front().reason);
    }
    restate();
}

std::vector<WornSet> Character::sets() const {
    return setsIn(*content_, outfitOf(worn_));
}

std::vector<Ref<Effect>> Character::effects() const {
    return effectsIn(*content_, outfitOf(worn_));
}

std::vector<std::string> Character::skills() const {
    std::set<std::string, IdLess> skills;
    for (const Gear& gear : worn_) {
        const std::vector<std::string>& granted = content_->bases[gear.item.base].grants;
        skills.insert(granted.begin(), granted.end());
    }
    return {skills.begin(), skills.end()};
}

Message Character::whyNot(const Item& item, std::optional<std::size_t> replacing) {
    try {
        const Gear gear = maker_.make(item);
        std::vector<const Gear*> outfit = outfitOf(worn_);
        if (replacing) {
            checkPosition(*replacing);
            outfit.erase(outfit.begin() + static_cast<std::ptrdiff_t>(*replacing));
        }
        outfit.push_back(&gear);
        const std::vector<Misfit> misfits = misfitsIn(*content_, wearer_, outfit, trial_);
        return misfits.empty() ? Message{} : misfits.front().reason;
    } catch (const Error& error) {
        return error.message();
    }
}

void Character::equip(const Item& item, std::optional<std::size_t> replacing) {
    if (Message reason = whyNot(item, replacing); !reason.empty()) {
        throw Error(std::move(reason));
    }
    Gear gear = maker_.make(item);
    (replacing ? worn_[*replacing] : worn_.emplace_back()) = std::move(gear);
    restate();
}

std::vector<Item> Character::unequip(std::size_t position) {
    checkPosition(position);
    std::vector<Item> shed{worn_[position].item};
    worn_.erase(worn_.begin() + static_cast<std::ptrdiff_t>(position));
    return shedMisfits(std::move(shed));
}

std::vector<Item> Character::become(Wearer wearer) {
    if (wearer.characterClass != wearer_.characterClass) {
        sheet_ = sheetFor(*content_, wearer);
        trial_ = sheetFor(*content_, wearer);
    }
    wearer_ = std::move(wearer);
    return shedMisfits({});
}

void Character::setBuffs(std::vector<Term> buffs) {
    if (buffs != buffs_) {
        std::vector<Term>& terms = sheet_.changeTerms();
        terms.resize(terms.size() - buffs_.size());
        terms.insert(terms.end(), buffs.begin(), buffs.end());
        buffs_ = std::move(buffs);
    }
}

// One at a time, because taking off an item that lowers a stat can make another fit again.
std::vector<Item> Character::shedMisfits(std::vector<Item> shed) {
    while (true) {
        restate();
        const std::vector<Misfit> misfits = misfitsIn(*content_, wearer_, outfitOf(worn_), trial_);
        if (misfits.empty()) {
            return shed;
        }
        shed.push_back(worn_[misfits.front().item].item);
        worn_.erase(worn_.begin() + static_cast<std::ptrdiff_t>(misfits.front().item));
    }
}

void Character::checkPosition(std::size_t position) const {
    if (position >= worn_.size()) {
        throw Error(Core::tr("the character wears no item at position %1").arg(position));
    }
}

void Character::restate() {
    std::vector<Term>& terms = sheet_.changeTerms();
    gatherTerms(*content_, outfitOf(worn_), terms);
    terms.insert(terms.end(), buffs_.begin(), buffs_.end());
}

} // namespace steelyard::equipment
