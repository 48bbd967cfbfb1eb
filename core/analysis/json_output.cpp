#include "core/analysis/output.h"

#include "core/support/numbers.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace steelyard {
namespace {

using Json = nlohmann::ordered_json;

Json toJson(const Datum& datum) {
    if (const auto text = textOf(datum)) {
        return *text;
    }
    const auto* number = std::get_if<double>(&datum);
    if (number == nullptr) {
        return nullptr;
    }
    const bool whole = *number == std::floor(*number) && std::abs(*number) < 0x1p53;
    return whole ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
}

/// Names are unique already, and looking each up would take quadratic time.
void append(Json& object, const std::string& name, Json value) {
    object.get_ref<Json::object_t&>().emplace_back(name, std::move(value));
}

Json toJson(const Table& table) {
    Json rows = Json::array();
    for (const auto& row : table.rows) {
        Json& cells = rows.emplace_back(Json::object());
        cells.get_ref<Json::object_t&>().reserve(row.size());
        for (std::size_t index = 0; index < row.size(); ++index) {
            append(cells, table.columns[index].key, toJson(row[index]));
        }
    }
    return rows;
}

Json toJson(const Analysis& analysis, const Options& options) {
    Json all = Json::object();
    for (const OptionSpec& spec : analysis.options) {
        const bool numeric = spec.kind == OptionSpec::Kind::Whole || spec.kind == OptionSpec::Kind::Number;
        for (const std::string& text : options.all(spec.name)) {
            Json& slot = spec.repeats ? all[spec.name].emplace_back() : all[spec.name];
            slot = toJson(numeric ? Datum(parseNumber(text).value()) : Datum(text));
        }
    }
    return all;
}

std::string dump(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

std::string resultJson(const Analysis& analysis, const Options& options, const Result& result) {
    Json metrics = Json::object();
    Json intervals = Json::object();
    for (const Metric& metric : result.metrics) {
        append(metrics, metric.name, toJson(metric.value));
        if (metric.interval) {
            append(intervals, metric.name, Json::array({toJson(metric.interval->low), toJson(metric.interval->high)}));
        }
    }
    Json findings = Json::array();
    for (const Message& finding : result.findings) {
        findings.push_back(finding.str());
    }
    Json tables = Json::object();
    for (const Table& table : result.tables) {
        tables[table.id] = toJson(table);
    }
    return dump({{"analysis", analysis.name},
                 {"options", toJson(analysis, options.checked(analysis.options))},
                 {"method", result.method == Method::Exact ? "exact" : "sampled"},
                 {"findings", std::move(findings)},
                 {"metrics", std::move(metrics)},
                 {"intervals", std::move(intervals)},
                 {"tables", std::move(tables)}});
}

std::string diagnosticsJson(const std::vector<Diagnostic>& diagnostics) {
    Json all = Json::array();
    for (const Diagnostic& diagnostic : diagnostics) {
        all.push_back({{"severity", diagnostic.severity == Severity::Error ? "error" : "warning"},
                       {"file", diagnostic.file},
                       {"line", diagnostic.position.line},
                       {"column", diagnostic.position.column},
                       {"path", diagnostic.path.str()},
                       {"message", diagnostic.message.str()}});
    }
    return dump({{"diagnostics", std::move(all)}});
}

} // namespace steelyard
