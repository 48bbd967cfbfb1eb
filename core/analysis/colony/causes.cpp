#include "core/analysis/colony/causes.h"

#include "core/support/numbers.h"

#include <fmt/format.h>

#include <set>

namespace steelyard::colony {
namespace {

/// A loss below this share of a resource's supply is not named as a cause.
constexpr double leastTellingShare = 0.02;

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

std::string wholePercent(double share) {
    return share < 0.01 || (share > 0.99 && share < 1) ? percentText(share) : fmt::format("{:.0f}%", share * 100);
}

/// The tick from which a resource fell for good: its last charted peak before `end`.
Tick startOfDecline(const Model& model, const Timeline& timeline, Ref<Resource> resource, Tick end) {
    const Track& track = timeline.tracks[std::ranges::lower_bound(model.resources, resource) - model.resources.begin()];
    std::size_t peak = 0;
    for (std::size_t point = 1; timeline.ticks[point] < end; ++point) {
        // A store that is kept topped up wavers just under its peak.
        peak = track.value[point] >= track.value[peak] * 0.95 && track.value[point] >= track.value[point - 1] ? point
                                                                                                              : peak;
    }
    return timeline.ticks[peak];
}

double bookedTo(const Ledger& ledger, Ref<Facility> facility, Ref<Resource> resource, Direction direction) {
    double sum = 0;
    for (const Entry& entry : std::ranges::equal_range(ledger.entries, resource, {}, &Entry::resource)) {
        const bool matches =
            entry.direction == direction && entry.party == Party{Party::Kind::Facility, facility.index};
        sum += matches ? entry.amount : 0;
    }
    return sum;
}

/// Follows a shortage upstream, through what was booked while the stock fell.
class Inquiry {
public:
    Inquiry(const Model& model, Ledger ledger, double seconds, std::vector<Ref<Event>> events)
        : content_(model.content), ledger_(std::move(ledger)), seconds_(seconds), events_(std::move(events)) {}

    std::vector<Message> explain(Ref<Resource> need, double time) {
        std::set<Ref<Resource>> seen;
        for (Ref<Resource> resource = need; resource && seen.insert(resource).second;) {
            resource = follow(resource);
        }
        clauses_.insert(clauses_.end(), asides_.begin(), asides_.end());
        Message chain = clauses_.front();
        for (const Message& clause : std::span(clauses_).subspan(1)) {
            chain = Core::tr("%1; %2").arg(std::move(chain), clause);
        }
        remarks_.insert(remarks_.begin(),
                        Core::tr("%1 ran out at %2: %3.").arg(capitalised(label(need)), clockText(time), chain));
        return remarks_;
    }

private:
    struct Loss {
        const FacilityUse* use = nullptr;
        const Miss* miss = nullptr;
        double amount = 0;
        /// With the smaller losses.
        double total = 0;
    };

    [[nodiscard]] const std::string& label(Ref<Resource> resource) const {
        return content_.resources[resource].label();
    }
    [[nodiscard]] std::string perSecond(double amount) const {
        return amount / seconds_ >= 100 ? roundedText(std::round(amount / seconds_))
                                        : fmt::format("{:.3g}", amount / seconds_);
    }

    /// The missed batches that would have made the most of a resource.
    [[nodiscard]] Loss greatestLoss(Ref<Resource> resource) const {
        Loss loss;
        for (const FacilityUse& use : ledger_.facilities) {
            const Amounts& outputs = content_.facilities[use.facility].outputs;
            if (!outputs.contains(resource)) {
                continue;
            }
            const double each = use.batches > 0
                                    ? bookedTo(ledger_, use.facility, resource, Direction::Produced) / use.batches
                                    : outputs.at(resource);
            for (const Miss& miss : use.misses) {
                const bool hadEnough = miss.reason == Miss::Reason::FullStore && miss.resource == resource;
                const double amount = hadEnough ? 0 : miss.batches * each;
                loss.total += amount;
                if (amount > loss.amount) {
                    loss = {&use, &miss, amount, loss.total};
                }
            }
        }
        return loss;
    }

    /// Adds what went wrong with this resource, and gives the one that is to blame for that, if any.
    Ref<Resource> follow(Ref<Resource> resource) {
        const Loss loss = greatestLoss(resource);
        const double made = ledger_.total(resource, Direction::Produced);
        if (loss.amount <= leastTellingShare * (made + loss.total)) {
            addBalance(resource, made);
            addEvents(resource);
            return {};
        }
        if (const double wanted = demand(resource); clauses_.empty() && made + loss.total < wanted) {
            remarks_.push_back(
                Core::tr("Even with no batch missed, the colony would have made %1 %2 a second and needed %3.")
                    .arg(perSecond(made + loss.total), label(resource), perSecond(wanted)));
        }
        const std::string& facility = content_.facilities[loss.use->facility].label();
        const std::string share = wholePercent(loss.miss->batches / loss.use->capacity());
        const Message reason = describe(content_, *loss.miss);
        const bool wanting = loss.miss->reason == Miss::Reason::Input || loss.miss->reason == Miss::Reason::Workers;
        clauses_.push_back(
            (wanting ? Core::tr("%1 missed %2 of its batches for %3") : Core::tr("%1 lost %2 of its batches to %3"))
                .arg(facility, share, reason));
        addEvents(resource);
        if (auto tie = explainTie(content_, ledger_, loss.use->facility, *loss.miss)) {
            remarks_.push_back(std::move(*tie));
        }
        return loss.miss->reason == Miss::Reason::Input ? loss.miss->resource : Ref<Resource>{};
    }

    [[nodiscard]] static bool isDemand(const Entry& entry) {
        return entry.direction != Direction::Produced && entry.party.kind != Party::Kind::Cap;
    }

    /// What was taken or decayed, and what was wanted in vain.
    [[nodiscard]] double demand(Ref<Resource> resource) const {
        double sum = 0;
        for (const Entry& entry : std::ranges::equal_range(ledger_.entries, resource, {}, &Entry::resource)) {
            sum += isDemand(entry) ? entry.amount : 0;
        }
        for (const Shortfall& shortfall : ledger_.shortfalls) {
            sum += shortfall.need == resource ? shortfall.amount : 0;
        }
        for (const FacilityUse& use : ledger_.facilities) {
            for (const Miss& miss : use.misses) {
                if (miss.reason == Miss::Reason::Input && miss.resource == resource) {
                    sum += miss.batches * content_.facilities[use.facility].inputs.at(resource);
                }
            }
        }
        return sum;
    }

    void addBalance(Ref<Resource> resource, double made) {
        const auto entries = std::ranges::equal_range(ledger_.entries, resource, {}, &Entry::resource);
        const Entry& sink = *std::ranges::max_element(
            entries, {}, [](const Entry& entry) { return isDemand(entry) ? entry.amount : -1; });
        const double spilled = std::ranges::find(entries, Party{Party::Kind::Cap}, &Entry::party)->amount;
        if (made == 0) {
            clauses_.push_back(Core::tr("nothing produced %1").arg(label(resource)));
        } else {
            clauses_.push_back(Core::tr("the colony made %1 %2 a second and needed %3")
                                   .arg(perSecond(made), label(resource), perSecond(demand(resource))));
        }
        if (spilled > leastTellingShare * made) {
            clauses_.push_back(Core::tr("%1 of it did not fit in the store").arg(roundedText(spilled)));
        }
        if (sink.amount > 0 && sink.party.kind != Party::Kind::Population) {
            clauses_.push_back(Core::tr("the largest part went to %1").arg(describe(content_, sink.party)));
        }
    }

    /// Events that changed amounts, which no missed batch shows.
    void addEvents(Ref<Resource> resource) {
        const auto reaches = [&](const Rule& rule, Amounts Facility::* side) {
            return std::ranges::any_of(ledger_.facilities, [&](const FacilityUse& use) {
                return use.batches > 0 && (content_.facilities[use.facility].*side).contains(resource) &&
                       appliesTo(rule, content_, use.facility);
            });
        };
        const auto cutsOutput = [&](const Rule& rule) {
            return rule.output.value_or(1) < 1 && (rule.resource == resource || reaches(rule, &Facility::outputs));
        };
        const auto raisesUse = [&](const Rule& rule) {
            return (rule.need.value_or(1) > 1 && rule.resource == resource) ||
                   (rule.input.value_or(1) > 1 && reaches(rule, &Facility::inputs));
        };
        for (const Ref<Event> active : events_) {
            const Event& event = content_.events[active];
            if (std::ranges::any_of(event.rules, cutsOutput)) {
                asides_.push_back(Core::tr("%1 cut the output of %2").arg(event.label(), label(resource)));
            }
            if (std::ranges::any_of(event.rules, raisesUse)) {
                asides_.push_back(Core::tr("%1 raised the need for %2").arg(event.label(), label(resource)));
            }
        }
    }

    const Content& content_;
    Ledger ledger_;
    double seconds_;
    std::vector<Ref<Event>> events_;
    std::vector<Message> clauses_;
    /// They end the sentence, so as not to break the chain.
    std::vector<Message> asides_;
    /// Sentences of their own.
    std::vector<Message> remarks_;
};

Message obstacleOf(const Question& question, const Recording& recording, const PlanStep& step) {
    const Model& model = question.model;
    std::vector<double> column = recording.column;
    Agenda agenda = recording.agenda;
    const Lane lane(model, column.data(), 1, agenda, question.ticks);
    for (const Ref<Tech> tech : requirementsOf(model.content, step)) {
        if (!lane.owns({tech})) {
            return Core::tr("it requires %1").arg(model.content.techs[tech].label());
        }
    }
    if (model.tickCovering(toMillionths(step.at)) > question.ticks) {
        return Core::tr("it is not due before %1").arg(clockText(step.at));
    }
    const double scale = step.build ? lane.priceScale(model.stations[model.stationOf.at(step.build)]) : 1;
    for (const auto& [resource, amount] : costOf(model.content, step)) {
        if (const double price = priceOf({resource, toMillionths(amount)}, scale); price > lane[rowOf(resource)]) {
            return Core::tr("it costs %1 %2, and there is %3")
                .arg(roundedText(price / million), model.content.resources[resource].label(),
                     roundedText(lane[rowOf(resource)] / million));
        }
    }
    if (step.mission && model.content.missions[step.mission].workers > lane.heads()) {
        return Core::tr("it takes %1 workers, and there are %2")
            .arg(model.content.missions[step.mission].workers, lane.heads());
    }
    return Core::tr("the run ended before it could be paid");
}

} // namespace

std::optional<Message> explainTie(const Content& content, const Ledger& ledger, Ref<Facility> loser, const Miss& miss) {
    if (miss.reason != Miss::Reason::Input && miss.reason != Miss::Reason::Workers) {
        return std::nullopt;
    }
    const Facility& record = content.facilities[loser];
    for (const FacilityUse& use : ledger.facilities) {
        const Facility& rival = content.facilities[use.facility];
        const bool competed = miss.resource ? bookedTo(ledger, use.facility, miss.resource, Direction::Consumed) > 0
                                            : rival.workers > 0 && use.copies > 0;
        if (use.facility < loser && rival.priority == record.priority && competed) {
            return Core::tr("Only the order of IDs let %1 take %2 before %3: both have priority %4.")
                .arg(rival.label(),
                     miss.resource ? Message(content.resources[miss.resource].label()) : Core::tr("workers"),
                     record.label(), record.priority);
        }
    }
    return std::nullopt;
}

std::vector<Message> explainStarvation(const Question& question, const Recording& recording) {
    const Model& model = question.model;
    const auto starved = static_cast<Tick>(recording.column[ColonyRow::FirstStarved]);
    if (starved == 0) {
        return {};
    }
    // Which need it was shows only at the end, so the books are kept from where each of them began to fall.
    std::map<Tick, Ledger> openings;
    for (const Flow& need : model.needs) {
        openings[startOfDecline(model, recording.timeline, need.resource, starved)];
    }
    Engine engine(model, question.seed, recording.run);
    for (auto& [tick, ledger] : openings) {
        question.play(engine, tick);
        ledger = model.ledgerOf(engine.column());
    }
    question.play(engine, starved);
    const Ledger closing = model.ledgerOf(engine.column());
    const Ref<Resource> need = std::ranges::max(closing.shortfalls, {}, &Shortfall::ticks).need;
    const Tick from = startOfDecline(model, recording.timeline, need, starved);
    std::vector<Ref<Event>> events;
    for (SwitchIndex index = 0; index < model.eventCount; ++index) {
        if (engine.state().agendas.front().clocks[index].end > from + 1) {
            events.push_back(model.switches[index].event);
        }
    }
    return Inquiry(model, closing.since(openings.at(from)), model.secondsAt(starved - from), std::move(events))
        .explain(need, model.secondsAt(starved));
}

std::optional<Message> explainPlan(const Question& question, const Recording& recording) {
    const Model& model = question.model;
    if (model.colony.plan.empty()) {
        return std::nullopt;
    }
    if (const auto done = static_cast<Tick>(recording.column[ColonyRow::PlanDone]); done > 0) {
        return Core::tr("The last step of the plan was paid at %1.").arg(clockText(model.secondsAt(done - 1)));
    }
    const PlanStep& step = model.colony.plan[recording.agenda.step];
    return Core::tr("The plan stopped at step %1 of %2, %3: %4.")
        .arg(recording.agenda.step + 1, model.colony.plan.size(), describe(model.content, partyOf(step)),
             obstacleOf(question, recording, step));
}

} // namespace steelyard::colony
