# cmake -DFOLDER=... -DOUTPUT=... -P EmbedFiles.cmake writes templateFiles() with the files under FOLDER.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*.yaml ${FOLDER}/*.lua)
foreach(name IN LISTS names)
    file(READ ${FOLDER}/${name} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND files "        TemplateFile{\"${name}\", \"${escaped}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/analysis/templates.h\"

#include <array>

std::span<const steelyard::TemplateFile> steelyard::templateFiles() {
    static constexpr std::array files{
${files}    };
    return files;
}
")
