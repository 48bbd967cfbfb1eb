#include "core/pack/reader.h"

#include "core/document/file_names.h"
#include "core/pack/content.h"
#include "core/pack/value_reader.h"
#include "core/support/parallel.h"

#include <algorithm>
#include <utility>

namespace steelyard {
namespace {

/// Gathers the records of all files into their sections, and has those read that an earlier pack has not.
class Reader {
public:
    Reader(const Sources& sources, ReadParts reusable)
        : sources_(sources), reusable_(std::move(reusable)), root_(reading_.values.emplace_back()) {
        root_.type = &packSchema();
    }

    Reading read() && {
        for (const Field& field : root_.type->fields) {
            Value& section = reading_.values.emplace_back(Value{&field.type, &field, &root_, field.key});
            root_.children.push_back(&section);
            sections_[field.key] = &section;
        }
        for (std::size_t source = 0; source < sources_.files.size(); ++source) {
            for (bool goesOn = false; const DocumentPtr& part : partsOrWhole(sources_.files[source].document)) {
                const std::size_t errorsBefore = reading_.errors.size();
                gatherPart(source, part);
                if (std::exchange(goesOn, true)) {
                    forgetRepeatedKey(*part, errorsBefore);
                }
            }
        }
        if (acceptsHeader()) {
            // References need every record's final place, so no record is read before all are sorted.
            for (auto& [key, section] : sections_) {
                settleSection(*section);
            }
            if (reusable_.dropOutdated(*parts_)) {
                return Reader(sources_, std::move(reusable_)).read();
            }
            readFreshParts();
        } else {
            std::ranges::for_each(fresh_, [](ReadPart* unread) { unread->lasts = false; });
            root_.children.clear();
            reading_.complete = false;
        }
        reading_.parts = parts_;
        return std::move(reading_);
    }

private:
    ValueReader readerOf(ReadPart& part) { return {sources_, root_, reading_.complete, part, reading_.errors}; }

    void readFreshParts() {
        std::vector<std::vector<Diagnostic>> errors(fresh_.size());
        constexpr std::size_t worthAThread = 16;
        forEachIndex(fresh_.size(), worthAThread, [&](std::size_t index) {
            ValueReader reader(sources_, root_, reading_.complete, *fresh_[index], errors[index]);
            std::ranges::for_each(fresh_[index]->records, [&](Value* record) { reader.readValue(*record); });
        });
        for (std::vector<Diagnostic>& found : errors) {
            std::ranges::move(found, std::back_inserter(reading_.errors));
        }
    }

    void gatherPart(std::size_t source, const DocumentPtr& part) {
        const Document& document = *part;
        if (const auto known = reusable_.find(source, document)) {
            parts_->parts[{source, &document}] = known;
            for (const auto& [key, section] : known->sections) {
                noteSection(*sections_.at(key), source, section);
            }
            for (const Value* record : known->records) {
                sections_.at(record->parent->step)->children.push_back(record);
            }
            return;
        }
        const auto made = std::make_shared<ReadPart>(ReadPart{part, source});
        parts_->parts[{source, &document}] = made;
        part_ = fresh_.emplace_back(made.get());
        if (const auto& fault = document.fault()) {
            reading_.errors.push_back(diagnosticAt(sources_, source, fault->offset, {{}, fault->message}));
            reading_.complete = false;
            part_->lasts = false;
        }
        for (const Node* top : document.roots()) {
            if (top->resolved().kind == Node::Kind::Map) {
                for (const Entry& entry : readerOf(*part_).fieldEntries(root_, top->resolved())) {
                    gatherSection(*sections_.at(entry.key->text), entry);
                }
            } else if (!meansDefault(top->resolved(), *root_.type)) {
                readerOf(*part_).report(*top, {}, Core::tr("a pack's file is a map of sections, such as 'affixes:'"));
            }
        }
    }

    /// A later part opens with its section's key, which the file has only once, and so is only once at fault.
    void forgetRepeatedKey(const Document& part, std::size_t firstError) {
        std::vector<Diagnostic>& errors = reading_.errors;
        if (firstError < errors.size() && errors[firstError].path == Path{part.roots().front()->children[0]->text}) {
            errors.erase(errors.begin() + static_cast<std::ptrdiff_t>(firstError));
        }
    }

    static void noteSection(Value& section, std::size_t source, const Node* key) {
        if (section.keyNode == nullptr) {
            section.source = source;
            section.keyNode = key;
        }
    }

    void gatherSection(Value& section, const Entry& entry) {
        const Node& node = entry.value->resolved();
        if (section.type->kind == Kind::Record && section.node != nullptr) {
            readerOf(*part_).reportTwice(section.path(), part_->source, *entry.key, section.source, *section.keyNode);
            return;
        }
        noteSection(section, part_->source, entry.key);
        part_->sections.emplace_back(section.step, entry.key);
        if (section.type->kind == Kind::Record) {
            section.node = &node;
            headerPart_ = part_;
            part_->lasts = false;
        } else if (node.kind == Node::Kind::Map) {
            for (const Entry& record : node.entries()) {
                Value& added = readerOf(*part_).makeEntry(standInFor(*section.field), record, *section.type->element);
                section.children.push_back(part_->records.emplace_back(&added));
            }
        } else if (!meansDefault(node, *section.type)) {
            readerOf(*part_).report(node, section.path(),
                                    Core::tr("'%1' must be a map from ID to record").arg(section.step));
        }
    }

    /// Another program's YAML, or a newer format, gets one clear error and not hundreds.
    bool acceptsHeader() {
        Value& header = *sections_.at("pack");
        if (header.node == nullptr) {
            if (reading_.complete) {
                const Message missing = Core::tr("no file has 'pack: {name: ..., format: 1}', which marks a pack");
                reading_.errors.insert(reading_.errors.begin(),
                                       diagnosticAt(sources_, firstYamlFile(sources_), 0, {{}, missing}));
            }
            return true;
        }
        part_ = headerPart_;
        readerOf(*part_).readValue(header);
        const Value* format = header.child("format");
        if (format == nullptr || format->number <= PackHeader::newestFormat) {
            return true;
        }
        reading_.errors.clear();
        readerOf(*part_).report(
            *format->node, format->path(),
            Core::tr("this pack has format %1, and this Steelyard reads up to format %2; use a newer Steelyard")
                .arg(format->number, PackHeader::newestFormat));
        return false;
    }

    void settleSection(Value& section) {
        if (section.type->kind == Kind::Record) {
            return;
        }
        ReadParts::Section& order = parts_->sections[section.step];
        order.asWritten = section.children;
        const ReadParts::Section& before = reusable_.sections[section.step];
        if (before.asWritten == order.asWritten && before.byId.size() == before.asWritten.size()) {
            section.children = before.byId;
        } else {
            // An ID that comes twice is the fault of no one part.
            ReadPart none;
            readerOf(none).settleEntries(section);
        }
        order.byId = section.children;
    }

    const Sources& sources_;
    ReadParts reusable_;
    Reading reading_;
    Value& root_;
    IdMap<Value*> sections_;
    std::shared_ptr<ReadParts> parts_ = std::make_shared<ReadParts>();
    /// The parts that have to be read, and the one in hand.
    std::vector<ReadPart*> fresh_;
    ReadPart* part_ = nullptr;
    ReadPart* headerPart_ = nullptr;
};

} // namespace

Reading readValues(const Sources& sources) {
    return Reader(sources, sources.earlier ? *sources.earlier : ReadParts{}).read();
}

std::size_t firstYamlFile(const Sources& sources) {
    const auto first = std::ranges::find_if(sources.files, &Document::isYaml, &Source::document);
    return static_cast<std::size_t>(first - sources.files.begin());
}

Diagnostic diagnosticAt(const Sources& sources, std::size_t source, std::uint32_t offset, Problem problem) {
    const Source& file = sources.files[source];
    return {std::move(problem), source, utf8Of(sources.pathOf(file)), file.document->positionOf(offset)};
}

} // namespace steelyard
