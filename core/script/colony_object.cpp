// `new_colony`: a colony, a tick at a time.

#include "core/colony/simulation.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

using colony::Change;
using colony::Store;

/// The object's user value has an entry for each handle, which holds its function.
struct SteppedColony {
    colony::Simulation simulation;
    /// Who is in `step`, with the object at index 1.
    lua_State* stepper = nullptr;

    [[nodiscard]] const colony::Content& content() const { return simulation.content(); }
};

Ref<colony::Resource> resourceAt(lua_State* lua, int index, const SteppedColony& self) {
    return recordAt(lua, index, self.content().resources, "resources");
}

int stepTicks(lua_State* lua, SteppedColony& self, std::int64_t ticks) {
    constexpr std::int64_t ticksBetweenPolls = 256;
    if (self.stepper != nullptr) {
        throw Error(Core::tr("a colony cannot be stepped by one of its own listeners"));
    }
    self.stepper = lua;
    const std::unique_ptr<SteppedColony, void (*)(SteppedColony*)> leave(&self,
                                                                         [](auto* own) { own->stepper = nullptr; });
    for (; ticks > 0; ticks -= ticksBetweenPolls) {
        Sandbox::of(lua).poll(lua);
        self.simulation.step(std::min(ticks, ticksBetweenPolls));
    }
    return 0;
}

int stepColony(lua_State* lua, SteppedColony& self) {
    const lua_Integer ticks = luaL_optinteger(lua, 2, 1);
    if (ticks < 0) {
        throw Error(Core::tr("a colony cannot step back, so not by %1 ticks").arg(ticks));
    }
    return stepTicks(lua, self, ticks);
}

int finishColony(lua_State* lua, SteppedColony& self) {
    const auto length = self.simulation.length();
    if (!length) {
        throw Error(Core::tr("the colony has no duration, so step it by a number of ticks"));
    }
    return stepTicks(lua, self, *length - self.simulation.tick());
}

int produceAmount(lua_State* lua, SteppedColony& self) {
    self.simulation.store().produce(resourceAt(lua, 2, self), luaL_checknumber(lua, 3));
    return 0;
}

int consumeAmounts(lua_State* lua, SteppedColony& self) {
    colony::Amounts amounts;
    if (lua_istable(lua, 2)) {
        forEachField(lua, 2, [&] {
            if (lua_type(lua, -2) != LUA_TSTRING || lua_type(lua, -1) != LUA_TNUMBER) {
                throw Error(Core::tr("amounts go by resource, as in {food = 10}"));
            }
            amounts[resourceAt(lua, -2, self)] += lua_tonumber(lua, -1);
        });
    } else {
        amounts[resourceAt(lua, 2, self)] = luaL_checknumber(lua, 3);
    }
    return push(lua, self.simulation.store().consume(amounts));
}

int setMostStored(lua_State* lua, SteppedColony& self) {
    luaL_checkany(lua, 3);
    self.simulation.store().setMax(resourceAt(lua, 2, self),
                                   lua_isnil(lua, 3) ? std::nullopt : std::optional(luaL_checknumber(lua, 3)));
    return 0;
}

/// Calls a handle's function with the arguments that `pushArguments` pushes.
using Caller = std::function<void(const Function& pushArguments)>;

/// Pushes the handle that `add` gives. Its function, if any, is the argument at `index`.
int enrolWith(lua_State* lua, SteppedColony& self, int index, const std::function<Store::Handle(Caller)>& add) {
    // The entry stands for the store's memory too.
    constexpr std::size_t weight = 1024;
    lua_settop(lua, index);
    lua_getiuservalue(lua, 1, 1);
    lua_newuserdatauv(lua, weight, 1);
    lua_pushvalue(lua, index);
    lua_setiuservalue(lua, -2, 1);
    const auto handle = std::make_shared<std::int64_t>();
    *handle = static_cast<std::int64_t>(add([&self, handle](const Function& pushArguments) {
        lua_State* stepper = self.stepper;
        lua_getiuservalue(stepper, 1, 1);
        if (lua_rawgeti(stepper, -1, *handle) != LUA_TNIL && lua_getiuservalue(stepper, -1, 1) != LUA_TNIL) {
            lua_call(stepper, pushArguments(stepper), 0);
        }
        lua_settop(stepper, 1);
    }));
    lua_rawseti(lua, -2, *handle);
    return push(lua, *handle);
}

int addProducerOf(lua_State* lua, SteppedColony& self) {
    const auto resource = resourceAt(lua, 2, self);
    const double rate = luaL_checknumber(lua, 3);
    return enrolWith(lua, self, 4,
                     [&](const Caller& /*call*/) { return self.simulation.store().addProducer(resource, rate); });
}

int addConsumerOf(lua_State* lua, SteppedColony& self) {
    const auto resource = resourceAt(lua, 2, self);
    const double rate = luaL_checknumber(lua, 3);
    luaL_argexpected(lua, lua_isnoneornil(lua, 4) || lua_isfunction(lua, 4), 4, "function");
    return enrolWith(lua, self, 4, [&](const Caller& call) {
        return self.simulation.store().addConsumer(resource, rate,
                                                   [call] { call([](lua_State* /*state*/) { return 0; }); });
    });
}

int pushChange(lua_State* lua, const SteppedColony& self, const Change& change) {
    lua_createtable(lua, 0, 3);
    setField(lua, "resource", self.content().resources[change.resource].id);
    setField(lua, "before", change.before);
    setField(lua, "after", change.after);
    return 1;
}

int subscribeToStock(lua_State* lua, SteppedColony& self) {
    const bool toAll = lua_isfunction(lua, 2);
    const auto resource = toAll ? Ref<colony::Resource>{} : resourceAt(lua, 2, self);
    luaL_checktype(lua, toAll ? 2 : 3, LUA_TFUNCTION);
    return enrolWith(lua, self, toAll ? 2 : 3, [&](const Caller& call) {
        const auto listener = [&self, call](const Change& change) {
            call([&](lua_State* state) { return pushChange(state, self, change); });
        };
        Store& store = self.simulation.store();
        return toAll ? store.subscribe(Store::Filter(), listener) : store.subscribe(resource, listener);
    });
}

int subscribeToCategory(lua_State* lua, SteppedColony& self) {
    const auto category = recordAt(lua, 2, self.content().categories, "resource_categories");
    luaL_checktype(lua, 3, LUA_TFUNCTION);
    return enrolWith(lua, self, 3, [&](const Caller& call) {
        return self.simulation.store().subscribe(category, [&self, call](std::span<const Change> changes) {
            call([&](lua_State* state) {
                return pushList(state, changes, [&](const Change& change) { pushChange(state, self, change); });
            });
        });
    });
}

int cancelHandle(lua_State* lua, SteppedColony& self) {
    const lua_Integer handle = luaL_checkinteger(lua, 2);
    self.simulation.store().remove(static_cast<Store::Handle>(handle));
    lua_getiuservalue(lua, 1, 1);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, handle);
    return 0;
}

template <colony::Direction Way>
int pushTotal(lua_State* lua, SteppedColony& self) {
    return push(lua, self.simulation.total(resourceAt(lua, 2, self), Way));
}

int pushCap(lua_State* lua, SteppedColony& self) {
    const auto cap = self.simulation.cap(resourceAt(lua, 2, self));
    return cap ? push(lua, *cap) : pushNil(lua);
}

int pushActive(lua_State* lua, SteppedColony& self) {
    const auto event = recordAt(lua, 2, self.content().events, "events");
    return push(lua, std::ranges::count(self.simulation.activeEvents(), event) > 0);
}

int fireEvent(lua_State* lua, SteppedColony& self) {
    self.simulation.fire(recordAt(lua, 2, self.content().events, "events"));
    return 0;
}

template <auto Getter>
int pushProperty(lua_State* lua, SteppedColony& self) {
    return push(lua, (self.simulation.*Getter)());
}

/// A method of one record of a section, by its ID.
template <auto Call, auto Section, const std::string_view& Name>
int withRecord(lua_State* lua, SteppedColony& self) {
    return push(lua, (self.simulation.*Call)(recordAt(lua, 2, self.content().*Section, Name.data())));
}

int newColony(lua_State* lua, Session& session) {
    const Options options = optionsAt(lua, optionsOf("colony", {"colony", "run", "seed"}));
    const colony::Content& content = session.soundPack()->content().colony;
    const std::size_t weight = std::size_t{2048} * (content.resources.size() + content.facilities.size() +
                                                    content.techs.size() + content.events.size());
    pushObject(lua,
               SteppedColony{{content, options.record("colony", content.colonies),
                              static_cast<std::uint64_t>(options.whole("seed")),
                              options.has("run") ? options.whole("run") : 1, colony::Scope::WholePack}},
               weight);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

} // namespace

void defineColony(lua_State* lua, Session& session) {
    using colony::Simulation;
    using enum colony::Direction;
    using Game = colony::Content;
    static constexpr std::string_view resources = "resources";
    static constexpr std::string_view facilities = "facilities";
    static constexpr std::string_view techs = "techs";
    declare<SteppedColony>(lua, {.name = "colony",
                                 .properties = {{"tick", pushProperty<&Simulation::tick>},
                                                {"time", pushProperty<&Simulation::time>},
                                                {"finished", pushProperty<&Simulation::finished>},
                                                {"population", pushProperty<&Simulation::population>},
                                                {"pollution", pushProperty<&Simulation::pollution>},
                                                {"starved", pushProperty<&Simulation::starved>},
                                                {"starved_ticks", pushProperty<&Simulation::starvedTicks>}},
                                 .methods = {{"step", stepColony},
                                             {"finish", finishColony},
                                             {"amount", withRecord<&Simulation::amount, &Game::resources, resources>},
                                             {"cap", pushCap},
                                             {"produced", pushTotal<Produced>},
                                             {"consumed", pushTotal<Consumed>},
                                             {"wasted", pushTotal<Wasted>},
                                             {"copies", withRecord<&Simulation::copies, &Game::facilities, facilities>},
                                             {"owns", withRecord<&Simulation::owns, &Game::techs, techs>},
                                             {"active", pushActive},
                                             {"produce", produceAmount},
                                             {"consume", consumeAmounts},
                                             {"set_max", setMostStored},
                                             {"build", withRecord<&Simulation::build, &Game::facilities, facilities>},
                                             {"research", withRecord<&Simulation::research, &Game::techs, techs>},
                                             {"fire", fireEvent},
                                             {"add_producer", addProducerOf},
                                             {"add_consumer", addConsumerOf},
                                             {"subscribe", subscribeToStock},
                                             {"subscribe_category", subscribeToCategory},
                                             {"cancel", cancelHandle}}});
    define(lua, "new_colony", [&session](lua_State* state) { return newColony(state, session); });
}

} // namespace steelyard::script
