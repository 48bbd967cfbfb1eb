// Prints the words that heading() and keyword() can be asked for, which lupdate cannot find: a context, a tab and the
// words on each line.

#include "core/analysis/registry.h"
#include "core/pack/schema.h"
#include "widgets/text.h"

#include <iostream>

using namespace steelyard;

namespace {

void printHeading(std::string_view key) {
    std::cout << "Headings\t" << widgets::spacedWords(key).toStdString() << '\n';
}

void printNames(const Type& type) {
    for (const std::string& word : type.kind == Kind::Choice ? type.words : std::vector<std::string>{}) {
        std::cout << "Keywords\t" << word << '\n';
    }
    for (const Type* part : {type.key.get(), type.element.get()}) {
        if (part != nullptr) {
            printNames(*part);
        }
    }
    for (const Field& field : type.fields) {
        printHeading(field.key);
        printNames(field.type);
    }
}

} // namespace

int main() {
    printNames(packSchema());
    for (const Analysis& analysis : analyses()) {
        printHeading(analysis.name);
        for (const OptionSpec& option : analysis.options) {
            printHeading(option.name);
        }
    }
}
