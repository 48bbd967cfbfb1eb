#include "core/equipment/fight.h"

#include "core/support/error.h"

#include <deque>
#include <utility>

namespace steelyard::equipment {
namespace {

constexpr double neverDue = std::numeric_limits<double>::infinity();

/// Forgives float noise, so that the ninetieth attack at two thirds of a second falls within a minute.
bool isDueBy(double moment, double time) {
    return moment <= time + 1e-9 + time * 1e-14;
}

/// Moments at a steady interval. They are counted from the last change of pace, so that no error adds up.
class Beat {
public:
    [[nodiscard]] double next() const { return start_ + count_ * interval_; }

    void advance(double interval) {
        if (interval != interval_) {
            start_ = next();
            interval_ = interval;
            count_ = 0;
        }
        ++count_;
    }

private:
    double start_ = 0;
    double interval_ = 0;
    double count_ = 0;
};

} // namespace

/// One run.
class Fight::Bout {
public:
    Bout(Fight& fight, const Plan& plan, std::uint64_t run)
        : fight_(fight), plan_(plan), random_(plan.seed, stableHash("fight"), run),
          living_(fight.enemy_.count, fight.enemy_.health) {
        fight.character_.setBuffs({});
        const std::vector<Ref<Effect>> effects = fight.character_.effects();
        log_.effects.resize(effects.size());
        for (const Ref<Effect> effect : effects) {
            // A stream for each copy of each effect, so that adding one does not reshuffle the others.
            const auto copy = std::ranges::count(seats_, effect, &Seat::effect);
            const std::uint64_t seed =
                Random(plan.seed, stableHash(fight.content_.effects[effect].id) + copy, run).next();
            Seat& seat = seats_.emplace_back(*this, effect, log_.effects[seats_.size()]);
            seat.active = fight.maker_(effect, seat, seed);
        }
    }

    FightLog play() && {
        tellEffects([](ActiveEffect& effect) { effect.onEquip(); });
        buryTheDead();
        Beat attacks;
        Beat ticks;
        attacks.advance(swing().interval);
        const bool ticking = std::ranges::any_of(seats_, [](const Seat& seat) { return seat.active->ticks(); });
        ticks.advance(ticking ? fight_.rules_.tick : neverDue);
        while (isDueBy(std::min(attacks.next(), ticks.next()), plan_.seconds)) {
            if (plan_.stop.stop_requested()) {
                throw Cancelled();
            }
            // A tick stands for the time that has passed, and so comes before an attack at the same moment.
            if (isDueBy(ticks.next(), attacks.next())) {
                moveTo(ticks.next());
                tellEffects([this](ActiveEffect& effect) { effect.onTick(fight_.rules_.tick); });
                buryTheDead();
                ticks.advance(fight_.rules_.tick);
            } else {
                moveTo(attacks.next());
                attack();
                buryTheDead();
                attacks.advance(swing().interval);
            }
        }
        log_.timeline.resize(plan_.timelineParts, dealt_);
        return std::move(log_);
    }

private:
    /// One effect's view of the bout.
    class Seat : public Arena {
    public:
        Seat(Bout& bout, Ref<Effect> given, FightLog::OfEffect& tally) : effect(given), log(tally), bout_(bout) {}

        [[nodiscard]] double time() const override { return bout_.now_; }
        [[nodiscard]] int enemies() const override { return static_cast<int>(bout_.living_.size()); }
        [[nodiscard]] Health health(int target) const override {
            return {std::max(bout_.living_[target], 0.0), bout_.fight_.enemy_.health};
        }
        double stat(Ref<Stat> stat) override { return bout_.fight_.character_.stat(stat); }
        double enemyStat(Ref<Stat> stat) override { return bout_.fight_.combat_.enemyStat(stat); }

        void deal(double amount, std::string_view type, int target) override {
            const double damage = type.empty() ? amount : amount * bout_.factor(type);
            bout_.wound(target, damage);
            log.damage += damage;
            acted = true;
        }
        void modify(Ref<Stat> stat, Operation op, double value, double seconds) override {
            bout_.addBuff({this, {stat, op, value, Term::Source::Effect, effect.index}, bout_.now_ + seconds});
            acted = true;
        }
        void trigger() override { acted = true; }

        Ref<Effect> effect;
        FightLog::OfEffect& log;
        std::unique_ptr<ActiveEffect> active;
        bool acted = false;

    private:
        Bout& bout_;
    };

    struct Buff {
        const Seat* owner = nullptr;
        Term term;
        double end = 0;
    };

    template <class Call>
    void tellEffects(const Call& call) {
        for (Seat& seat : seats_) {
            seat.acted = false;
            call(*seat.active);
            seat.log.triggers += seat.acted ? 1 : 0;
        }
    }

    const Swing& swing() {
        if (!swing_) {
            swing_ = fight_.combat_.swing(fight_.character_);
        }
        return *swing_;
    }

    double factor(std::string_view type) {
        auto known = factors_.find(type);
        if (known == factors_.end()) {
            known = factors_.emplace(type, fight_.combat_.factor(fight_.character_, type)).first;
        }
        return known->second;
    }

    void addBuff(const Buff& buff) {
        const auto earlier = std::ranges::find_if(buffs_, [&](const Buff& other) {
            return other.owner == buff.owner && other.term.stat == buff.term.stat && other.term.op == buff.term.op;
        });
        const bool changes = earlier == buffs_.end() || earlier->term != buff.term;
        (earlier == buffs_.end() ? buffs_.emplace_back() : *earlier) = buff;
        if (changes) {
            applyBuffs();
        }
    }

    void applyBuffs() {
        std::vector<Term> terms(buffs_.size());
        std::ranges::transform(buffs_, terms.begin(), &Buff::term);
        fight_.character_.setBuffs(std::move(terms));
        swing_.reset();
        factors_.clear();
    }

    void moveTo(double moment) {
        now_ = std::clamp(moment, now_, plan_.seconds);
        while (std::ssize(log_.timeline) < plan_.timelineParts &&
               !isDueBy(now_, plan_.seconds * static_cast<double>(log_.timeline.size() + 1) / plan_.timelineParts)) {
            log_.timeline.push_back(dealt_);
        }
        if (std::erase_if(buffs_, [this](const Buff& buff) { return !isDueBy(now_, buff.end); }) > 0) {
            applyBuffs();
        }
    }

    void attack() {
        ++log_.attacks;
        tellEffects([](ActiveEffect& effect) { effect.onAttack(); });
        const Swing blow = swing();
        // Every attack draws all three, so that two loadouts meet the same luck.
        const bool hits = random_.uniform() < blow.hitChance;
        const bool critical = random_.uniform() < blow.critChance;
        const double plain = blow.damage * (1 + blow.spread * (2 * random_.uniform() - 1));
        if (!hits) {
            return;
        }
        const double damage = critical ? plain * blow.critMultiplier : plain;
        ++log_.hits;
        log_.crits += critical ? 1 : 0;
        log_.hitDamage += plain;
        log_.critDamage += damage - plain;
        wound(0, damage);
        tellEffects([&](ActiveEffect& effect) { effect.onHit(damage, critical); });
    }

    [[nodiscard]] bool isDead(double health) const { return health <= fight_.enemy_.health * 1e-12; }

    void wound(int target, double damage) {
        dealt_ += damage;
        living_[target] -= damage;
        anyDead_ = anyDead_ || isDead(living_[target]);
    }

    /// Enemies fall between events, so that targets keep their numbers within one. Those that `on_kill` slays fall
    /// after the next, which keeps a chain of kills from taking no time at all.
    void buryTheDead() {
        if (!std::exchange(anyDead_, false)) {
            return;
        }
        const bool targetDied = isDead(living_.front());
        log_.kills += static_cast<std::int64_t>(std::erase_if(living_, [this](double left) { return isDead(left); }));
        if (living_.empty()) {
            log_.timeToKill = log_.timeToKill.value_or(now_);
            living_.assign(fight_.enemy_.count, fight_.enemy_.health);
        }
        if (targetDied) {
            tellEffects([](ActiveEffect& effect) { effect.onKill(); });
        }
    }

    Fight& fight_;
    const Plan& plan_;
    Random random_;
    FightLog log_;
    /// The health that each has left.
    std::vector<double> living_;
    bool anyDead_ = false;
    double now_ = 0;
    double dealt_ = 0;
    std::vector<Buff> buffs_;
    // Both hold until a buff changes.
    std::optional<Swing> swing_;
    IdMap<double> factors_;
    /// A deque, because each effect keeps the address of its seat.
    std::deque<Seat> seats_;
};

Fight::Fight(const Content& content, Character character, const CombatRules& rules, const Enemy& enemy,
             EffectMaker maker)
    : content_(content), character_(std::move(character)), rules_(rules), enemy_(enemy), combat_(content, rules, enemy),
      maker_(std::move(maker)) {}

FightLog Fight::play(const Plan& plan, std::uint64_t run) {
    return Bout(*this, plan, run).play();
}

} // namespace steelyard::equipment
