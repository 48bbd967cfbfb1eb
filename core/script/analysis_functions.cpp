// Every analysis of the registry as a function. A part of its result reaches Lua only when it is first read.

#include "core/analysis/output.h"
#include "core/script/session.h"

namespace steelyard::script {
namespace {

int pushDatum(lua_State* lua, const Datum& datum) {
    if (const auto* number = std::get_if<double>(&datum)) {
        return push(lua, *number);
    }
    const auto text = textOf(datum);
    return text ? push(lua, *text) : pushNil(lua);
}

template <class Item>
std::vector<std::string> namesOf(const std::vector<Item>& items, std::string Item::* name) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return names;
}

/// Pushes a table with a value for each metric.
void pushByMetric(lua_State* lua, const Result& result, const std::function<void(const Metric&)>& pushValue) {
    lua_createtable(lua, 0, static_cast<int>(result.metrics.size()));
    for (const Metric& metric : result.metrics) {
        push(lua, metric.name);
        pushValue(metric);
        lua_rawset(lua, -3);
    }
    pushKeyCheck(lua, Core::tr("there is no metric '%1'"), namesOf(result.metrics, &Metric::name));
    lua_setmetatable(lua, -2);
}

void pushMetrics(lua_State* lua, const Result& result) {
    pushByMetric(lua, result, [&](const Metric& metric) { pushDatum(lua, metric.value); });
}

void pushIntervals(lua_State* lua, const Result& result) {
    pushKeyCheck(lua, Core::tr("an interval has no '%1'"), {"low", "high"});
    const int check = lua_gettop(lua);
    pushByMetric(lua, result, [&](const Metric& metric) {
        if (!metric.interval) {
            pushNil(lua);
            return;
        }
        lua_createtable(lua, 0, 2);
        setField(lua, "low", metric.interval->low);
        setField(lua, "high", metric.interval->high);
        lua_pushvalue(lua, check);
        lua_setmetatable(lua, -2);
    });
}

void pushTables(lua_State* lua, const Result& result) {
    lua_newtable(lua);
    for (const Table& table : result.tables) {
        pushKeyCheck(lua, Core::tr("there is no column '%1'"), namesOf(table.columns, &Column::key));
        const int check = lua_gettop(lua);
        pushList(lua, table.rows, [&](const std::vector<Datum>& row) {
            lua_createtable(lua, 0, static_cast<int>(row.size()));
            for (std::size_t column = 0; column < std::min(row.size(), table.columns.size()); ++column) {
                pushDatum(lua, row[column]);
                lua_setfield(lua, -2, table.columns[column].key.c_str());
            }
            lua_pushvalue(lua, check);
            lua_setmetatable(lua, -2);
        });
        lua_setfield(lua, check - 1, table.id.c_str());
        lua_pop(lua, 1);
    }
    pushKeyCheck(lua, Core::tr("there is no table '%1'"), namesOf(result.tables, &Table::id));
    lua_setmetatable(lua, -2);
}

void pushFindings(lua_State* lua, const Result& result) {
    pushList(lua, result.findings, [&](const Message& finding) { push(lua, finding.str()); });
}

/// Keeps what `PushPart` gives in the object's user value, under the name being read.
template <auto PushPart>
int remembered(lua_State* lua, Result& result) {
    lua_getiuservalue(lua, 1, 1);
    const int parts = lua_gettop(lua);
    if (lua_getfield(lua, parts, lua_tostring(lua, 2)) == LUA_TNIL) {
        PushPart(lua, result);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, parts, lua_tostring(lua, 2));
    }
    return 1;
}

int pushResult(lua_State* lua, Result result) {
    result.charts.clear();
    std::size_t weight = 2 * sizeof(Metric) * result.metrics.size();
    for (const Table& table : result.tables) {
        weight += sizeof(Datum) * table.rows.size() * (table.columns.size() + 1);
    }
    pushObject(lua, std::move(result), weight);
    lua_newtable(lua);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

} // namespace

void defineAnalyses(lua_State* lua, Session& session) {
    const auto method = [](lua_State* state, Result& result) {
        return push(state, result.method == Method::Exact ? "exact" : "sampled");
    };
    declare<Result>(lua, {.name = "result",
                          .properties = {{"metrics", remembered<pushMetrics>},
                                         {"intervals", remembered<pushIntervals>},
                                         {"tables", remembered<pushTables>},
                                         {"findings", remembered<pushFindings>},
                                         {"method", method}},
                          .text = [](const Result& result) { return std::string(trimmed(resultText(result))); }});
    for (const Analysis& analysis : analyses()) {
        define(lua, analysis.name.c_str(), [&session, &analysis](lua_State* state) {
            const Options options = optionsAt(state, analysis.options);
            return pushResult(state, analyse(analysis.name, session.soundPack()->content(), options, session.run()));
        });
    }
}

} // namespace steelyard::script
