#include "core/analysis/colony/tables.h"

#include "core/support/numbers.h"

namespace steelyard::colony {
namespace {

Phrase kindOf(Party party) {
    const std::array words{Core::tr("facility"), Core::tr("population"), Core::tr("event"),
                           Core::tr("build"),    Core::tr("research"),   Core::tr("mission"),
                           Core::tr("decay"),    Core::tr("cap"),        Core::tr("game")};
    return Phrase(words.at(static_cast<std::size_t>(party.kind)));
}

Datum idOf(const Content& content, Party party) {
    const Named* record = recordOf(content, party);
    return record != nullptr ? Datum{record->id} : Datum{};
}

Table printedIfShort(Table table) {
    table.detail = table.rows.empty() || table.rows.size() > mostPrintedRows;
    return table;
}

Table resourceTable(const Model& model, std::span<const double> column, const Ledger& ledger, bool oneRun) {
    Table table{"resources",
                oneRun ? Core::tr("Resources") : Core::tr("Resources, as means of the runs"),
                {{"resource", Core::tr("Resource")},
                 {"start", Core::tr("Start")},
                 {"end", Core::tr("End")},
                 {"min", Core::tr("Lowest")},
                 {"max", Core::tr("Highest")},
                 {"produced", Core::tr("Produced")},
                 {"consumed", Core::tr("Consumed")},
                 {"wasted", Core::tr("Wasted")}}};
    for (const Ref<Resource> resource : model.resources) {
        const auto held = [&](Row row) { return column[rowOf(resource) + row] / million; };
        const double produced = ledger.total(resource, Direction::Produced);
        if (held(StockRow::High) > 0 || produced > 0) {
            table.rows.push_back({model.content.resources[resource].id, model.depots[resource.index].start / million,
                                  held(StockRow::Amount), held(StockRow::Low), held(StockRow::High), produced,
                                  ledger.total(resource, Direction::Consumed),
                                  ledger.total(resource, Direction::Wasted)});
        }
    }
    return table;
}

/// For each resource, the share of its time that its worst-served consumer went without.
std::vector<double> sharesShort(const Question& question, const Ledger& ledger) {
    std::vector<double> shares(question.model.depots.size());
    const auto raise = [&](Ref<Resource> resource, double part, double whole) {
        shares[resource.index] = std::max(shares[resource.index], part > 0 ? part / whole : 0);
    };
    for (const FacilityUse& use : ledger.facilities) {
        for (const Miss& miss : use.misses) {
            if (miss.reason == Miss::Reason::Input) {
                raise(miss.resource, miss.batches, use.capacity());
            }
        }
    }
    for (const Shortfall& shortfall : ledger.shortfalls) {
        raise(shortfall.need, shortfall.ticks, static_cast<double>(question.ticks));
    }
    return shares;
}

Table supplyTable(const Question& question, std::span<const double> column, const Ledger& ledger, bool oneRun) {
    const Model& model = question.model;
    Table table{"supply",
                Core::tr("Scarcity, meant and measured"),
                {{"resource", Core::tr("Resource")},
                 {"importance", Core::tr("Importance")},
                 {"scarcity", Core::tr("Scarcity meant")},
                 {"short", Core::tr("Time short"), Unit::Chance},
                 {"awaited", Core::tr("Plan waiting"), Unit::Chance}}};
    if (oneRun) {
        table.columns.push_back({"empty", Core::tr("First empty"), Unit::Seconds});
        table.columns.push_back({"full", Core::tr("First full"), Unit::Seconds});
    }
    const std::vector<double> shares = sharesShort(question, ledger);
    for (const Ref<Resource> resource : model.resources) {
        const Resource& record = model.content.resources[resource];
        const double awaited = column[rowOf(resource) + StockRow::Awaited];
        table.rows.push_back({record.id, static_cast<double>(importanceOf(model.content, resource)),
                              record.scarcity ? Datum{*record.scarcity} : Datum{}, shares[resource.index],
                              awaited > 0 ? awaited / static_cast<double>(question.ticks) : 0.0});
        if (oneRun) {
            for (const Row row : {StockRow::FirstEmpty, StockRow::FirstFull}) {
                const auto tick = static_cast<Tick>(column[rowOf(resource) + row]);
                table.rows.back().push_back(tick > 0 ? Datum{model.secondsAt(tick)} : Datum{});
            }
        }
    }
    return printedIfShort(std::move(table));
}

Table facilityTable(const Content& content, const Ledger& ledger) {
    Table table{"facilities",
                Core::tr("Facilities"),
                {{"facility", Core::tr("Facility")},
                 {"copies", Core::tr("Copies")},
                 {"batches", Core::tr("Batches")},
                 {"use", Core::tr("Use"), Unit::Chance},
                 {"missed", Core::tr("Missed")},
                 {"reason", Core::tr("Main reason")}}};
    for (const FacilityUse& use : ledger.facilities) {
        const double capacity = use.capacity();
        const auto main = std::ranges::max_element(use.misses, {}, &Miss::batches);
        if (use.copies > 0) {
            table.rows.push_back({content.facilities[use.facility].id, use.copies, use.batches,
                                  capacity > 0 ? Datum{use.batches / capacity} : Datum{}, capacity - use.batches,
                                  capacity > use.batches ? Datum{Phrase(describe(content, *main))} : Datum{}});
        }
    }
    return printedIfShort(std::move(table));
}

Table missTable(const Content& content, const Ledger& ledger) {
    const std::array reasons{Core::tr("input"), Core::tr("full"), Core::tr("workers"), Core::tr("event")};
    Table table{.id = "missed",
                .title = Core::tr("Missed batches by reason"),
                .columns = {{"facility", Core::tr("Facility")},
                            {"reason", Core::tr("Reason")},
                            {"cause", Core::tr("Resource or event")},
                            {"batches", Core::tr("Batches")},
                            {"share", Core::tr("Share"), Unit::Chance}},
                .detail = true};
    for (const FacilityUse& use : ledger.facilities) {
        for (const Miss& miss : use.misses) {
            if (miss.batches > 0) {
                const Datum event = miss.event ? Datum{content.events[miss.event].id} : Datum{};
                table.rows.push_back({content.facilities[use.facility].id,
                                      Phrase(reasons.at(static_cast<std::size_t>(miss.reason))),
                                      miss.resource ? Datum{content.resources[miss.resource].id} : event, miss.batches,
                                      miss.batches / use.capacity()});
            }
        }
    }
    return table;
}

Table entryTable(const Content& content, const Ledger& ledger) {
    const std::array directions{Core::tr("produced"), Core::tr("consumed"), Core::tr("wasted")};
    Table table{.id = "ledger",
                .title = Core::tr("Ledger by source and sink"),
                .columns = {{"resource", Core::tr("Resource")},
                            {"direction", Core::tr("Booked as")},
                            {"kind", Core::tr("Kind")},
                            {"id", Core::tr("Source or sink")},
                            {"amount", Core::tr("Amount")}},
                .detail = true};
    for (const Entry& entry : ledger.entries) {
        if (entry.amount > 0) {
            table.rows.push_back({content.resources[entry.resource].id,
                                  Phrase(directions.at(static_cast<std::size_t>(entry.direction))), kindOf(entry.party),
                                  idOf(content, entry.party), entry.amount});
        }
    }
    return table;
}

Table pollutionTable(const Content& content, const Ledger& ledger) {
    Table table{"pollution",
                Core::tr("Pollution by source"),
                {{"facility", Core::tr("Facility")}, {"pollution", Core::tr("Pollution")}}};
    for (const FacilityUse& use : ledger.facilities) {
        if (use.pollution != 0) {
            table.rows.push_back({content.facilities[use.facility].id, use.pollution});
        }
    }
    return printedIfShort(std::move(table));
}

Message reasonOf(const Content& content, const Decision& decision) {
    if (!decision.shortage) {
        return Core::tr("step %1 of the plan").arg(decision.step + 1);
    }
    return Core::tr("the governor: %1 was short by %2 a second, with %3 left")
        .arg(content.resources[decision.shortage].label(), roundedText(decision.deficit), roundedText(decision.stock));
}

} // namespace

std::vector<Table> ledgerTables(const Question& question, std::span<const double> column, const Ledger& ledger,
                                bool oneRun) {
    const Content& content = question.model.content;
    std::vector<Table> tables;
    tables.push_back(resourceTable(question.model, column, ledger, oneRun));
    tables.back().detail = tables.back().rows.empty();
    tables.push_back(supplyTable(question, column, ledger, oneRun));
    tables.push_back(facilityTable(content, ledger));
    tables.push_back(missTable(content, ledger));
    tables.push_back(entryTable(content, ledger));
    tables.push_back(pollutionTable(content, ledger));
    return tables;
}

std::vector<Table> journalTables(const Model& model, const Journal& journal) {
    Table decisions{"decisions",
                    Core::tr("Steps paid for"),
                    {{"time", Core::tr("Time"), Unit::Seconds},
                     {"kind", Core::tr("Step")},
                     {"id", Core::tr("What")},
                     {"why", Core::tr("Why")}}};
    for (const Decision& decision : journal.decisions) {
        decisions.rows.push_back({decision.time, kindOf(decision.what), idOf(model.content, decision.what),
                                  Phrase(reasonOf(model.content, decision))});
    }
    Table events{.id = "events",
                 .title = Core::tr("Events"),
                 .columns = {{"event", Core::tr("Event")},
                             {"from", Core::tr("From"), Unit::Seconds},
                             {"to", Core::tr("To"), Unit::Seconds}},
                 .detail = true};
    for (const EventSpan& span : journal.events) {
        events.rows.push_back({model.content.events[span.event].id, span.from, span.to});
    }
    return {printedIfShort(std::move(decisions)), std::move(events)};
}

} // namespace steelyard::colony
