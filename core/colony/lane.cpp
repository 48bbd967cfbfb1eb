#include "core/colony/lane.h"

#include <utility>

namespace steelyard::colony {

bool Lane::owns(const std::vector<Ref<Tech>>& techs) const {
    return std::ranges::all_of(techs, [&](Ref<Tech> tech) {
        const auto found = model_.switchOf.find(tech);
        return found != model_.switchOf.end() && agenda_.on[found->second] != 0;
    });
}

void Lane::begin() const {
    const Lane& lane = *this;
    const Colony& colony = model_.colony;
    agenda_.on.resize(model_.switches.size());
    for (const Ref<Tech> tech : colony.techs) {
        agenda_.on[model_.switchOf.at(tech)] = 1;
    }
    for (const auto& [facility, copies] : colony.facilities) {
        const Row row = model_.stations[model_.stationOf.at(facility)].row;
        lane[row + Station::Copies] = lane[row + Station::Ordered] = copies;
    }
    for (const Resource& record : model_.content.resources) {
        const Ref<Resource> resource = model_.content.resources.refOf(record);
        const Row row = rowOf(resource);
        lane[row] = lane[row + StockRow::Low] = lane[row + StockRow::High] = model_.depots[resource.index].start;
        if (lane[row] > millionthsLimit) {
            throw model_.pastLimit(row);
        }
        lane[row + StockRow::Max] = toMillionths(record.max.value_or(unlimited));
        updateCap(resource);
    }
    for (const Station& station : model_.stations) {
        updateStation(station);
    }
    updateNeeds();
    lane[ColonyRow::Population] = lane[ColonyRow::Low] = lane[ColonyRow::High] = toMillionths(colony.population.start);
    sendAway(0);
}

void Lane::turn(SwitchIndex index, bool on) const {
    const Switch& source = model_.switches[index];
    for (const int station : source.stations) {
        settle(model_.stations[station]);
    }
    agenda_.on[index] = on ? 1 : 0;
    for (const int station : source.stations) {
        updateStation(model_.stations[station]);
    }
    for (const Ref<Resource> resource : source.caps) {
        updateCap(resource);
    }
    if (source.touchesNeeds) {
        updateNeeds();
    }
}

void Lane::addCopies(const Station& station, double count) const {
    settle(station);
    double& copies = (*this)[station.row + Station::Copies];
    agenda_.opened = agenda_.opened || copies == 0;
    copies += count;
    updateStation(station);
    for (const auto& room : model_.content.facilities[station.facility].storage) {
        updateCap(room.first);
    }
}

void Lane::sendAway(double heads) const {
    const Lane& lane = *this;
    const Population& population = model_.colony.population;
    agenda_.away += heads * million;
    lane[ColonyRow::Population] -= heads * million;
    // Those who are away keep their places, so that a mission neither makes nor loses anybody.
    lane[ColonyRow::Least] = std::max(toMillionths(population.min) - agenda_.away, 0.0);
    lane[ColonyRow::Most] = std::max(toMillionths(population.max.value_or(unlimited)) - agenda_.away, 0.0);
}

void Lane::updateCap(Ref<Resource> resource) const {
    const Lane& lane = *this;
    const Depot& depot = model_.depots[resource.index];
    double cap = lane[rowOf(resource) + StockRow::Max];
    for (const Depot::Room& room : depot.storage) {
        cap += lane[room.copies] * room.each;
    }
    lane[rowOf(resource) + StockRow::Cap] = cap == unlimited || cap == 0 ? cap : nearest(cap * product(depot.factors));
}

void Lane::grant(const Transfer& transfer) const {
    double& stock = (*this)[rowOf(transfer.resource)];
    const double change = std::max(transfer.amount, -stock);
    if (stock + change > millionthsLimit) {
        throw model_.pastLimit(rowOf(transfer.resource));
    }
    stock += change;
    (*this)[transfer.total] += std::abs(change);
}

const Transfer* Lane::firstLacking(const std::vector<Transfer>& cost, double scale) const {
    const auto lacks = [&](const Transfer& item) { return (*this)[rowOf(item.resource)] < priceOf(item, scale); };
    const auto found = std::ranges::find_if(cost, lacks);
    return found == cost.end() ? nullptr : &*found;
}

void Lane::await(const std::vector<Transfer>& cost, double scale) const {
    std::vector<Transfer>& lacking = agenda_.wait.lacking;
    for (const Transfer& item : cost) {
        if (const double price = priceOf(item, scale); (*this)[rowOf(item.resource)] < price) {
            lacking.push_back({item.resource, price});
        }
    }
    if (!lacking.empty()) {
        agenda_.watches.push_back({rowOf(lacking.front().resource), 0, lacking.front().amount - 1});
        agenda_.wait.since = now();
    }
}

void Lane::endWait() const {
    Wait& wait = agenda_.wait;
    for (const Transfer& item : wait.lacking) {
        if (&item == wait.lacking.data() || (*this)[rowOf(item.resource)] < item.amount) {
            (*this)[rowOf(item.resource) + StockRow::Awaited] += static_cast<double>(now() - wait.since);
        }
    }
    wait.lacking.clear();
}

void Lane::watchHeads() const {
    agenda_.watches.push_back({ColonyRow::Population, heads() * million, (heads() + 1) * million - 1});
}

bool Lane::pay(const std::vector<Transfer>& cost, double scale) const {
    if (firstLacking(cost, scale) != nullptr) {
        return false;
    }
    for (const Transfer& item : cost) {
        grant({item.resource, -priceOf(item, scale), item.total});
    }
    return true;
}

double Lane::priceScale(const Station& station) const {
    const double growth = model_.content.facilities[station.facility].costGrowth;
    return growth == 1 ? 1 : std::pow(growth, (*this)[station.row + Station::Ordered]);
}

bool Lane::build(const Station& station) const {
    if (!pay(station.cost, priceScale(station))) {
        return false;
    }
    ++(*this)[station.row + Station::Ordered];
    if (const Tick wait = model_.ticksIn(model_.content.facilities[station.facility].buildTime); wait > 0) {
        const int place = model_.stationOf.at(station.facility);
        const auto [first, last] = agenda_.arrivals.equal_range(now() + wait);
        auto site = std::find_if(first, last, [&](const auto& arrival) { return arrival.second.station == place; });
        if (site == last) {
            site = agenda_.arrivals.emplace(now() + wait, Arrival{.station = place});
        }
        ++site->second.copies;
    } else {
        addCopies(station, 1);
    }
    return true;
}

void Lane::settle(const Station& station) const {
    const Lane& lane = *this;
    const double batches = lane[station.row + Station::Batches] - lane[station.row + Station::SettledBatches];
    const double ticks = static_cast<double>(done_) - lane[station.row + Station::SettledTick];
    lane[station.row + Station::SettledBatches] += batches;
    lane[station.row + Station::SettledTick] += ticks;
    for (const auto* flows : {&station.inputs, &station.outputs}) {
        for (const Flow& flow : *flows) {
            lane[flow.row + Flow::Total] += batches * lane[flow.row + Flow::Each];
        }
    }
    lane[station.row + Station::PollutionTotal] += batches * lane[station.row + Station::PollutionEach];

    // Each event that slows the facility is blamed for its share of what the earlier ones left.
    double work = ticks * lane[station.row + Station::Copies] * model_.tickLength;
    for (const Factor& factor : station.speed) {
        const bool hinders = factor.source < model_.eventCount && factor.value < 1;
        work *= agenda_.on[factor.source] != 0 && !hinders ? factor.value : 1;
    }
    for (const Hindrance& hindrance : station.hindrances) {
        if (agenda_.on[hindrance.factor.source] != 0) {
            lane[hindrance.lost] += work * (1 - hindrance.factor.value);
            work *= hindrance.factor.value;
        }
    }
}

double Lane::balanceOf(const Account& account) const {
    const Lane& lane = *this;
    double balance = lane[account.row];
    if (account.entry.party.kind != Party::Kind::Facility) {
        return balance;
    }
    const Station& station = model_.stations[model_.stationOf.at({account.entry.party.index})];
    const double batches = lane[station.row + Station::Batches] - lane[station.row + Station::SettledBatches];
    for (const Flow& flow : account.entry.direction == Direction::Produced ? station.outputs : station.inputs) {
        balance += flow.row + Flow::Total == account.row ? batches * lane[flow.row + Flow::Each] : 0;
    }
    return balance;
}

void Lane::closeBooks(const Station& station) const {
    const Lane& lane = *this;
    settle(station);
    double* mainReason = nullptr;
    for (const auto* flows : {&station.inputs, &station.outputs}) {
        for (const Flow& flow : *flows) {
            double& missed = lane[flow.row + Flow::Missed];
            mainReason = missed > (mainReason != nullptr ? *mainReason : 0) ? &missed : mainReason;
        }
    }
    if (double& work = lane[station.row + Station::Work]; mainReason != nullptr && work == station.cycle - 1) {
        *mainReason += std::exchange(work, 0);
    }
}

double Lane::product(const std::vector<Factor>& factors) const {
    double result = 1;
    for (const Factor& factor : factors) {
        result *= agenda_.on[factor.source] != 0 ? factor.value : 1;
    }
    return result;
}

void Lane::updateFlow(const Flow& flow, double each) const {
    const Lane& lane = *this;
    if (std::isnan(each) || each > millionthsLimit) {
        throw model_.pastLimit(flow.stock);
    }
    lane[flow.row + Flow::Each] = each;
    for (auto swap = flow.swaps.begin(); swap != flow.swaps.end(); ++swap) {
        // A resource that is listed twice is used at the first ratio that is allowed.
        const bool shadowed = std::any_of(flow.swaps.begin(), swap, [&](const Swap& earlier) {
            return earlier.resource == swap->resource && lane[earlier.row + Swap::Allowed] != 0;
        });
        lane[swap->row + Swap::Allowed] =
            !shadowed && (!swap->requirement || agenda_.on[*swap->requirement] != 0) ? 1 : 0;
    }
}

void Lane::updateStation(const Station& station) const {
    const Lane& lane = *this;
    const Facility& record = model_.content.facilities[station.facility];
    const double pace = station.hasRecipe() ? product(station.speed) * model_.tickLength : 0;
    const double rate = nearest(lane[station.row + Station::Copies] * pace);
    if (std::isnan(rate) || rate + station.cycle > millionthsLimit) {
        throw Error(Core::tr("'%1' does more than %2 seconds of work in a tick").arg(record.id, amountLimit),
                    {"facilities", record.id});
    }
    lane[station.row + Station::Pace] = pace;
    lane[station.row + Station::Rate] = rate;
    for (const auto* flows : {&station.inputs, &station.outputs}) {
        for (const Flow& flow : *flows) {
            updateFlow(flow, nearest(flow.base * product(flow.factors)));
        }
    }
    if (station.waits) {
        for (const Flow& output : station.outputs) {
            const auto input = std::ranges::find(station.inputs, output.resource, &Flow::resource);
            const double taken = input == station.inputs.end() ? 0 : lane[input->row + Flow::Each];
            lane[output.row + Flow::Gain] = lane[output.row + Flow::Each] - taken;
        }
    }
    if (station.pollutes) {
        double pollution = toMillionths(record.pollution);
        for (const Flow& output : station.outputs) {
            pollution += nearest(lane[output.row + Flow::Each] * model_.content.resources[output.resource].pollution);
        }
        lane[station.row + Station::PollutionEach] = pollution;
    }
}

void Lane::updateNeeds() const {
    for (const Flow& need : model_.needs) {
        updateFlow(need, need.base * product(need.factors));
    }
}

} // namespace steelyard::colony
