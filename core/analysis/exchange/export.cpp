#include "core/analysis/exchange/export.h"

#include "core/analysis/exchange/columns.h"
#include "core/document/file_names.h"
#include "core/document/files.h"

namespace steelyard::exchange {
namespace {

std::vector<Grid> gridsOf(const Pack& pack, const Field* only) {
    std::vector<Grid> grids;
    for (const Value* section : pack.root().children) {
        if (only != nullptr ? section->step == only->key : section->type->declares && !section->children.empty()) {
            grids.push_back(sectionGrid(*section));
        }
    }
    if (grids.empty()) {
        throw Error(Core::tr("the pack has no records to export"));
    }
    return grids;
}

} // namespace

void exportPack(const Pack& pack, const std::filesystem::path& file, const ExportChoices& choices) {
    const Field* only = choices.section.empty() ? nullptr : &sectionNamed(choices.section);
    const std::string ending = endingOf(file);
    if (ending == ".csv" || ending == ".tsv") {
        const std::vector<Grid> grids = gridsOf(pack, only);
        if (grids.size() > 1) {
            std::vector<std::string> names(grids.size());
            std::ranges::transform(grids, names.begin(), &Grid::name);
            throw UsageError(Core::tr("a %1 file holds one section; choose one with --section: %2")
                                 .arg(ending, listOf(names, names.size())));
        }
        writeFile(file, delimitedText(grids.front(), ending == ".csv" ? ',' : '\t'));
    } else if (ending == ".xlsx") {
        writeWorkbook(file, gridsOf(pack, only));
    } else if (ending == ".json") {
        writeFile(file, packJson(pack, only));
    } else if (ending != ".h" && ending != ".hpp") {
        throw UsageError(Core::tr("a pack is exported as .csv, .tsv, .xlsx, .json or .h, and '%1' is none of them")
                             .arg(utf8Of(file)));
    } else if (only != nullptr) {
        throw UsageError(Core::tr("a header holds every section, so it takes no --section"));
    } else {
        writeFile(file, idHeader(pack, choices.space));
    }
}

} // namespace steelyard::exchange
