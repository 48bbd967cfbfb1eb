#include "widgets/models/cell_edits.h"

#include "core/analysis/exchange/cell_text.h"
#include "core/analysis/validation.h"
#include "core/pack/record_batch.h"
#include "core/support/numbers.h"
#include "widgets/session/pack_session.h"
#include "widgets/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <set>

namespace steelyard::widgets {
namespace {

struct Arithmetic {
    QChar sign;
    /// As typed, without a percent sign.
    double amount = 0;
    bool isPercent = false;

    static std::optional<Arithmetic> read(const QString& typed) {
        static const QRegularExpression form(R"(^\s*(?:([*/+])=?|(-)=)\s*([-+]?[\d._,]+(?:[eE][-+]?\d+)?)\s*(%?)\s*$)");
        const QRegularExpressionMatch match = form.match(typed);
        const auto amount = parseNumber(yamlOfTyped(match.captured(3), {.kind = Kind::Number}));
        if (!amount) {
            return std::nullopt;
        }
        return Arithmetic{(match.captured(1) + match.captured(2))[0], *amount, match.capturedLength(4) > 0};
    }

    [[nodiscard]] bool scales() const { return sign == '*' || sign == '/'; }

    /// `unit` is what the number would be for 100%, or 0 where it is not a share.
    [[nodiscard]] double on(double number, double unit) const {
        const double operand = isPercent ? amount / 100 : amount;
        if (scales()) {
            return sign == '*' ? number * operand : number / operand;
        }
        const double added = isPercent ? operand * (unit > 0 ? unit : std::abs(number)) : operand;
        return sign == '+' ? number + added : number - added;
    }
};

/// Without the last digits of a double, which are noise: `size` is that of the largest number in the sum.
std::string tidyText(double number, double size, int digits) {
    if (size == 0) {
        return "0";
    }
    const int decimals = std::clamp(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0, 320);
    return exactText(QString::number(number, 'f', decimals).toDouble());
}

std::string calculated(const Arithmetic& sum, std::string_view written, const Type& type) {
    written = trimmed(written);
    const bool inPercent = written.ends_with('%');
    const auto number = parseNumber(written.substr(0, written.size() - (inPercent ? 1 : 0)));
    if (!number && type.kind == Kind::Formula && !written.empty()) {
        const std::string formula = '(' + std::string(written) + ") ";
        if (sum.scales() || !sum.isPercent || type.share) {
            const std::string operand = exactText(*parseShare(exactText(sum.amount) + (sum.isPercent ? "%" : "")));
            return yamlOfText(formula + sum.sign.toLatin1() + ' ' + operand);
        }
        return yamlOfText(formula + "* " + tidyText(sum.on(1, 0), 1, 15));
    }
    if (!number) {
        throw Error(Core::tr("'%1' is not a number").arg(written));
    }
    const double result = sum.on(*number, inPercent ? 100 : (type.share && type.max == 1 ? 1 : 0));
    if (!std::isfinite(result)) {
        throw Error(sum.amount == 0 ? Core::tr("nothing can be divided by 0") : Core::tr("the result is too large"));
    }
    const double size = std::max(std::abs(result), sum.scales() ? 0 : std::abs(*number));
    if (type.kind == Kind::Whole || type.kind == Kind::BoardSize) {
        return exactText(std::round(*parseNumber(tidyText(result, size, 15))));
    }
    return tidyText(result, size, sum.sign == '/' ? 10 : 15) + (inPercent ? "%" : "");
}

bool holdsNumbers(const Type& type) {
    return takesNumber(type) || (type.kind == Kind::Map && takesNumber(*type.element));
}

/// A spreadsheet shows a number with its locale's signs: `1.234,5` or `12,5 %`. Other text comes back as it is.
QString plainNumber(const QString& pasted, const Type& type) {
    static const QRegularExpression spaces(R"([\s\x{A0}\x{202F}]+)");
    const QLocale locale;
    const QString group = locale.groupSeparator().trimmed().isEmpty() ? " " : locale.groupSeparator();
    QString text = QString(pasted).replace(spaces, " ").trimmed().replace(" %", "%").replace(QChar(0x2212), '-');
    if (text.contains(group)) {
        const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}((?:)" + QRegularExpression::escape(group) +
                                         R"(\d{3})+)()" + QRegularExpression::escape(locale.decimalPoint()) +
                                         R"(\d+)?%?$)");
        const QRegularExpressionMatch match = grouped.match(text);
        if (group == "." && match.capturedLength(1) == 4 && match.capturedLength(2) == 0 && type.kind != Kind::Whole) {
            throw Error(Core::tr("the point in '%1' may mark thousands or decimals; write %2 or %3")
                            .arg(text.toStdString(), QString(text).remove('.').toStdString(),
                                 QString(text).replace('.', ',').toStdString()));
        }
        text = match.hasMatch() ? text.remove(group) : text;
    }
    text.replace(locale.decimalPoint(), ".");
    return parseShare(text.toStdString()) ? text.mid(text.startsWith('+') ? 1 : 0) : pasted;
}

/// The value that the cell stands for, which is its default where nothing is written.
QString effectiveText(const Cell& cell) {
    if (cell.type != nullptr && cell.type->kind == Kind::Choice && cell.editText.isEmpty() && !cell.path.empty()) {
        const Field* field = typeSteps(cell.path).back().field;
        return qt(field != nullptr ? field->fallback : "");
    }
    return cell.editText.isEmpty() && (cell.muted || cell.type == nullptr) ? cell.text : cell.editText;
}

Error atCell(const Path& path, const Message& cause) {
    return Error(Core::tr("%1: %2").arg(path.str(), cause));
}

} // namespace

bool isArithmetic(const Cell& cell, const QString& typed) {
    return cell.type != nullptr && holdsNumbers(*cell.type) && Arithmetic::read(typed);
}

std::vector<CellEdit> typedEdits(const PackSession& session, const Cell& cell, const QString& typed) {
    if (!isArithmetic(cell, typed)) {
        return {{cell.path, yamlOfTyped(typed, *cell.type)}};
    }
    const Arithmetic sum = *Arithmetic::read(typed);
    const Value* value = session.find(cell.path);
    std::vector<CellEdit> edits;
    try {
        if (value != nullptr && value->node->kind != Node::Kind::Scalar && cell.type->element) {
            for (const Value* entry : value->children) {
                edits.push_back({cell.path / entry->step, calculated(sum, entry->text, *entry->type)});
            }
        } else if (const QString text = effectiveText(cell); !text.isEmpty()) {
            edits.push_back({cell.path, calculated(sum, text.toStdString(), *cell.type)});
        }
    } catch (const Error& error) {
        throw Error(error.message(), cell.path);
    }
    return edits;
}

std::optional<CellEdit> pastedEdit(const Cell& cell, const QString& pasted) {
    QString text = unguardedText(pasted);
    if (pasted == copiedText(cell) || (text.trimmed().isEmpty() && (cell.muted || cell.type == nullptr))) {
        return std::nullopt;
    }
    if (cell.type == nullptr || cell.path.empty()) {
        throw Error(Core::tr("this cell cannot be edited"), cell.path);
    }
    if (const auto flag = cell.type->kind == Kind::Flag ? exchange::flagOfCell(text.toStdString()) : std::nullopt) {
        return flag == cell.checked ? std::nullopt : std::optional(CellEdit{cell.path, *flag ? "true" : "false"});
    }
    if (takesNumber(*cell.type) && cell.type->kind != Kind::BoardSize) {
        try {
            text = plainNumber(text, *cell.type);
        } catch (const Error& error) {
            throw Error(error.message(), cell.path);
        }
        // A spreadsheet gives `1_000` and `80%` back in its own way.
        if (const auto number = parseShare(text.toStdString());
            number && number == parseShare(effectiveText(cell).toStdString())) {
            return std::nullopt;
        }
    }
    if (text.trimmed() == effectiveText(cell).trimmed()) {
        return std::nullopt;
    }
    return CellEdit{cell.path, yamlOfTyped(text, *cell.type)};
}

QString guardedText(const QString& text) {
    return qt(exchange::guardedText(text.toStdString()));
}

QString unguardedText(const QString& text) {
    return qt(exchange::unguardedText(text.toStdString()));
}

QString copiedText(const Cell& cell) {
    if (cell.checked) {
        return *cell.checked ? "TRUE" : "FALSE";
    }
    QString text = effectiveText(cell);
    if (cell.number && parseShare(text.toStdString())) {
        return text.remove('_').replace('.', QLocale().decimalPoint());
    }
    return guardedText(text);
}

void makeEdits(Draft& draft, const Pack& before, const std::vector<CellEdit>& edits, bool checked) {
    std::vector<RecordEdit> changes;
    std::set<std::string, IdLess> edited;
    for (const auto& [path, yaml] : edits) {
        const Field* field = checked && yaml.empty() ? typeSteps(path).back().field : nullptr;
        if (field != nullptr && field->required && draft.has(path)) {
            throw atCell(path, Core::tr("this must be given, so it cannot be cleared"));
        }
        changes.push_back(RecordEdit::setting(path, yaml));
        edited.insert(path.str());
    }
    try {
        editRecords(draft, changes);
    } catch (const Error& error) {
        throw atCell(error.path(), error.message());
    }
    if (!checked) {
        return;
    }
    const Pack after(draft.sources());
    // These sources remember the reading, which is then not done again.
    draft = Draft(after.sources());
    for (const Diagnostic& error : addedErrors(before, after)) {
        // A record that is new may lack what only its maker can give, so only values count.
        for (std::size_t steps = 3; steps <= error.path.size(); ++steps) {
            if (edited.contains(error.path.first(steps).str())) {
                throw atCell(error.path, error.message);
            }
        }
    }
}

bool attempt(PackSession& session, const std::function<bool()>& action) {
    try {
        return action();
    } catch (const Error& error) {
        Q_EMIT session.refused(shown((error.path().empty() ? error : atCell(error.path(), error.message())).message()));
        return false;
    }
}

} // namespace steelyard::widgets
